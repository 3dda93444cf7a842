use maze_animator::{Animation, MazeAnimator, Options, Palette, Role, Scene, Theme, generate};

use crate::support::*;

fn roles_of(query: &str) -> Vec<Role> {
    let scene: Scene = format!("{query}&seed=1").parse().unwrap();
    let mut animator = scene.animators().unwrap().remove(0);
    let making = animator.advance(animator.making_steps()).to_vec();
    making.iter().map(|[_, paint]| Role::ALL[*paint as usize & 255]).collect()
}

#[test]
fn explaining_shows_each_algorithms_working_state() {
    for (algorithm, role) in [
        ("dfs", Role::Stack),
        ("prim", Role::Frontier),
        ("kruskal", Role::Set),
        ("eller", Role::Set),
        ("sidewinder", Role::Run),
        ("recursive-division", Role::Chamber),
        ("wilson", Role::Walk),
        ("wilson", Role::Erased),
        ("aldous-broder", Role::Current),
        ("growing-tree", Role::Stack),
    ] {
        assert!(roles_of(&format!("algorithm={algorithm}&explain")).contains(&role), "{algorithm}");
        assert!(!roles_of(&format!("algorithm={algorithm}")).contains(&role), "{algorithm}");
    }
}

#[test]
fn a_walk_that_fills_the_tape_still_draws_the_same_maze() {
    for algorithm in ["wilson", "aldous-broder", "origin-shift"] {
        let options: Options =
            format!("algorithm={algorithm}&width=2&height=4000&seed=2").parse().unwrap();
        let mut animator = MazeAnimator::with(&options, &Animation::new().explain(true)).unwrap();
        assert!((8 << 20..9 << 20).contains(&animator.len()), "{algorithm}: {}", animator.len());
        assert!(
            replay(&mut animator) == solved_picture(&generate(&options).unwrap()),
            "{algorithm}"
        );
    }
}

#[test]
fn a_flood_gives_each_cell_its_distance() {
    let animator =
        MazeAnimator::with(&"braid=0.5&seed=1".parse().unwrap(), &Animation::new().flood(true))
            .unwrap();
    let distances = animator.maze().distances(animator.maze().start()).unwrap();
    let flooded: Vec<_> = animator.filter(|event| event.role == Role::Distance).collect();
    assert_eq!(flooded.len() + 2, distances.iter().filter(|&&steps| steps >= 0).count());
    assert!(flooded.iter().all(|event| distances[event.cell as usize] == event.value as i32));
}

#[test]
fn the_contrast_theme_has_three_to_one_against_floor_and_wall() {
    let luminance = |color: [u8; 3]| {
        let linear = |channel| ((f64::from(channel) / 255.0 + 0.055) / 1.055).powf(2.4);
        0.2126 * linear(color[0]) + 0.7152 * linear(color[1]) + 0.0722 * linear(color[2]) + 0.05
    };
    let animation = Animation::new().explain(true).flood(true);
    let animator =
        MazeAnimator::with(&"algorithm=kruskal&seed=1".parse().unwrap(), &animation).unwrap();
    let palette = Palette::new(Theme::Contrast).fitted_to(&animator);
    let shades = animator.filter(|event| event.value > 0).map(|event| palette.color(event));
    for color in Role::ALL[2..].iter().map(|&role| palette.role_color(role)).chain(shades) {
        assert!(luminance(color) / 0.05 >= 3.0 && 1.05 / luminance(color) >= 3.0, "{color:?}");
    }
}

#[test]
fn a_comparison_shares_its_seed_and_size() {
    let scene: Scene =
        "compare=growing-tree,dfs,caves&pick=oldest&width=12&height=9".parse().unwrap();
    let animators = scene.animators().unwrap();
    let facts = |animator: &MazeAnimator| (animator.maze().cols(), animator.maze().seed().cloned());
    assert!(animators.len() == 3 && animators.iter().all(|it| facts(it) == facts(&animators[0])));
}

#[test]
fn a_link_that_is_cut_anywhere_or_damaged_says_so() {
    let link = "v=1&algorithm=prim&seed=%3Cb%3E%26&explain=true&compare=dfs,prim&step=120&end";
    assert_eq!(link.parse::<Scene>().unwrap().to_string(), link);
    for length in 1..link.len() {
        assert!(
            link[..length].parse::<Scene>().unwrap_err().to_string().contains("cut short"),
            "{length}"
        );
    }
    let message = |link: &str| link.parse::<Scene>().unwrap_err().to_string();
    assert!(message("v=2&end").contains("version \"v=2\""));
    assert!(message("v=1&step=x&end").starts_with("step must be a whole number"));
}
