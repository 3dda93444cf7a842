//! Checks that share no code with the crate.

use std::collections::VecDeque;

use maze_animator::{Algorithm, FLOOR, Maze, MazeAnimator, Options, Point, Role, generate};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

pub fn make(query: &str) -> Maze {
    generate(&query.parse().unwrap()).unwrap_or_else(|error| panic!("{query}: {error}"))
}

pub fn refusal(query: &str) -> String {
    let result = query.parse::<Options>().and_then(|options| generate(&options));
    result.err().unwrap_or_else(|| panic!("{query} was accepted")).to_string()
}

pub fn dice(seed: u64) -> Xoshiro256PlusPlus {
    Xoshiro256PlusPlus::seed_from_u64(seed)
}

pub fn maze_algorithms() -> impl Iterator<Item = Algorithm> {
    Algorithm::ALL.iter().copied().filter(|algorithm| !algorithm.is_map())
}

/// Every algorithm at every tiny size and some random ones, with and without a border.
pub fn assorted_options() -> impl Iterator<Item = Options> {
    let mut dice = dice(1);
    let tiny = (1..=4).flat_map(|width| (1..=4).map(move |height| (width, height)));
    let mut sizes: Vec<(u32, u32)> = tiny.chain([(1, 70), (70, 1), (2, 65), (130, 2)]).collect();
    sizes.extend((0..30).map(|_| (dice.random_range(1..40), dice.random_range(1..40))));
    maze_algorithms().flat_map(move |algorithm| {
        sizes.clone().into_iter().zip(0u32..).flat_map(move |((width, height), seed)| {
            let options =
                Options::new().algorithm(algorithm).width(width).height(height).seed(seed);
            [options.clone(), options.border(true)]
        })
    })
}

pub fn index(maze: &Maze, point: Point) -> usize {
    point.y as usize * maze.cols() + point.x as usize
}

/// The floor cells down, right, up and left of a cell on a square grid.
pub fn open_neighbours(maze: &Maze, cell: usize) -> impl Iterator<Item = usize> {
    let (cols, x, y) = (maze.cols(), cell % maze.cols(), cell / maze.cols());
    [(x, y + 1), (x + 1, y), (x, y.wrapping_sub(1)), (x.wrapping_sub(1), y)]
        .into_iter()
        .filter(move |&(x, y)| x < cols && y < maze.rows())
        .map(move |(x, y)| y * cols + x)
        .filter(|&next| maze.cells()[next] == FLOOR)
}

/// Each reachable cell with its distance, in the order that a textbook search takes them.
pub fn flood(maze: &Maze, from: usize) -> Vec<(usize, usize)> {
    let mut seen = vec![false; maze.cells().len()];
    let (mut queue, mut taken) = (VecDeque::from([(from, 0)]), Vec::new());
    seen[from] = true;
    while let Some((cell, distance)) = queue.pop_front() {
        taken.push((cell, distance));
        for next in open_neighbours(maze, cell) {
            if !std::mem::replace(&mut seen[next], true) {
                queue.push_back((next, distance + 1));
            }
        }
    }
    taken
}

pub fn floor_cells(maze: &Maze) -> impl Iterator<Item = usize> {
    (0..maze.cells().len()).filter(|&cell| maze.cells()[cell] == FLOOR)
}

pub fn is_connected(maze: &Maze) -> bool {
    flood(maze, index(maze, maze.start())).len() == floor_cells(maze).count()
}

pub fn is_perfect(maze: &Maze) -> bool {
    let links =
        floor_cells(maze).map(|cell| open_neighbours(maze, cell).count()).sum::<usize>() / 2;
    is_connected(maze) && links + 1 == floor_cells(maze).count()
}

pub fn dead_ends(maze: &Maze) -> usize {
    floor_cells(maze).filter(|&cell| open_neighbours(maze, cell).count() == 1).count()
}

/// The role of each cell after painting the remaining events over walls.
pub fn replay(animator: &mut MazeAnimator) -> Vec<Role> {
    let mut picture = vec![Role::Wall; animator.maze().cells().len()];
    animator.for_each(|event| picture[event.cell as usize] = event.role);
    picture
}

/// The role of each cell in a maze that is finished and solved.
pub fn solved_picture(maze: &Maze) -> Vec<Role> {
    let role = |&value| if value == FLOOR { Role::Floor } else { Role::Wall };
    let mut picture: Vec<Role> = maze.cells().iter().map(role).collect();
    maze.solve().unwrap().cells().iter().for_each(|&cell| picture[cell as usize] = Role::Path);
    picture[index(maze, maze.start())] = Role::Start;
    picture[index(maze, maze.exit())] = Role::Exit;
    picture
}
