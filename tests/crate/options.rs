use maze_animator::{MazeAnimator, Options};

use crate::support::*;

#[test]
fn a_refusal_names_the_option_the_value_and_what_is_allowed() {
    for (query, expected) in [
        ("width=0", "width must be a whole number from 1 to 1,048,576; got \"0\""),
        ("height=2.5", "height must be a whole number from 1 to 1,048,576; got \"2.5\""),
        ("width=4097&height=4096", "is 16,781,312 rooms; the most to generate is 16,777,216"),
        ("algorithm=prims", "algorithm must be one of dfs, prim, kruskal"),
        ("widht=3", "unknown option \"widht\" (did you mean width?)"),
        ("start=1,0", "start must be a room, where x and y are even; got (1,0)"),
        ("start=0,0&border", "where x and y are odd, as there is a border"),
        ("exit=52,0", "exit must be a cell from (0,0) to (50,30); got (52,0)"),
        ("exit=far", "exit must be one of farthest, outline, corner, random, or a cell"),
        ("seed=%ff", "broken %-escape"),
    ] {
        assert!(refusal(query).contains(expected), "{query}: {}", refusal(query));
    }
}

#[test]
fn animating_has_a_lower_limit() {
    let error = MazeAnimator::new(&Options::new().width(1025).height(1024)).unwrap_err();
    assert!(error.to_string().ends_with("the most to animate is 1,048,576"), "{error}");
}

#[test]
fn a_drawn_seed_makes_the_same_maze_again() {
    let maze = make("exit=random");
    assert_eq!(make(&maze.options().unwrap().to_string()), maze);
    assert_ne!(make("").seed(), make("").seed());
}

#[test]
fn zero_is_a_seed_like_any_other() {
    assert_eq!(make("seed=0"), make("seed=0"));
    assert_ne!(make("seed=0"), make("seed=00"));
}
