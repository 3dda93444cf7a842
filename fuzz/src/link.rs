#![no_main]

use maze_animator::Scene;
use maze_animator_fuzz::is_small;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Ok(scene) = text.parse::<Scene>() else { return };
    let link = scene.to_string();
    assert_eq!(link.parse::<Scene>().unwrap().to_string(), link);
    if let Some(Ok(animators)) = is_small(&scene.options).then(|| scene.animators()) {
        assert!(animators.iter().all(|animator| animator.step() <= animator.steps()));
    }
});
