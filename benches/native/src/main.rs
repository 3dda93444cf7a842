//! The crate beside the fastest other crates. It prints rows of the benchmark's table.

use std::hint::black_box;
use std::time::Instant;

use amaze::generators::{self as amaze_made, MazeGenerator2D, RandomCell};
use amaze::preamble::{BfsSolver, GridCoord2D, MazeSolver, Wall4Grid};
use knossos::maze::{self as knossos_made, OrthogonalMazeBuilder};
use maze_animator::{Algorithm, Exit, FLOOR, Maze, Options, Pick, generate};
use mazeir::algorithm::DepthFirst;

const SIZES: [(usize, usize); 3] = [(26, 16), (100, 100), (1000, 1000)];

/// Takes one turn, and returns its nanoseconds a call.
type Contender<'a> = Box<dyn Fn() -> f64 + 'a>;

fn contender<'a, T>(run: impl Fn(u64) -> T + 'a, check: impl Fn(&T) -> bool + 'a) -> Contender<'a> {
    Box::new(move || {
        let (started, mut calls) = (Instant::now(), 0);
        loop {
            calls += 1;
            let result = black_box(run(calls));
            let elapsed = started.elapsed().as_secs_f64();
            if elapsed > 0.04 {
                assert!(check(&result), "a wrong result");
                return elapsed * 1e9 / calls as f64;
            }
        }
    })
}

/// The first contender's speed-up over the best of the rest, and its time. They take turns.
fn race(contenders: &[Contender]) -> (f64, f64) {
    let mut best = vec![f64::MAX; contenders.len()];
    for round in 0..5 {
        for (best, turn) in
            best.iter_mut().zip(contenders).filter(|(best, _)| round == 0 || **best < 1e9)
        {
            *best = best.min(turn());
        }
    }
    (best[1..].iter().copied().fold(f64::MAX, f64::min) / best[0], best[0])
}

fn amaze<G: MazeGenerator2D>((width, height): (usize, usize)) -> Contender<'static> {
    let is_tree = move |grid: &Wall4Grid| {
        grid.coords().map(|at| grid.open_neighbors(at).count()).sum::<usize>()
            == 2 * (width * height - 1)
    };
    contender(move |seed| G::new_from_seed(seed).generate(width, height), is_tree)
}

fn knossos<A: knossos_made::Algorithm + 'static>(
    (width, height): (usize, usize),
    new: fn() -> A,
) -> Contender<'static> {
    let build = move |seed| {
        OrthogonalMazeBuilder::new()
            .width(width)
            .height(height)
            .algorithm(Box::new(new()))
            .seed(Some(seed))
            .build()
    };
    // Its own check takes quadratic time.
    let is_tree = move |maze: &knossos_made::OrthogonalMaze| {
        let drawn: Maze = maze.format(knossos_made::AsciiBroad).into_inner().parse().unwrap();
        drawn.distances(drawn.start()).unwrap().iter().filter(|&&steps| steps >= 0).count()
            >= 2 * width * height - 1
    };
    contender(build, is_tree)
}

fn mazeir((width, height): (usize, usize)) -> Contender<'static> {
    let build = move |seed: u64| {
        let mut maze = mazeir::map::Orthogonal::new(width, height);
        maze.depth_first_with_str_seed(&seed.to_string());
        maze
    };
    // The low two bits say whether a room is open to the left and up.
    let is_tree = move |maze: &mazeir::map::Orthogonal| {
        (0..width * height)
            .map(|at| (maze.get(at % width, at / width) & 0b11).count_ones() as usize)
            .sum::<usize>()
            == width * height - 1
    };
    contender(build, is_tree)
}

fn rivals(algorithm: Algorithm, size: (usize, usize)) -> Vec<Contender<'static>> {
    match algorithm {
        Algorithm::Dfs => vec![mazeir(size)],
        Algorithm::Prim => vec![amaze::<amaze_made::Prim4>(size)],
        Algorithm::Kruskal => vec![amaze::<amaze_made::Kruskal4>(size)],
        Algorithm::BinaryTree => vec![
            amaze::<amaze_made::BinaryTree4>(size),
            knossos(size, || knossos_made::BinaryTree::new(knossos_made::Bias::NorthEast)),
        ],
        Algorithm::Sidewinder => {
            vec![amaze::<amaze_made::Sidewinder4>(size), knossos(size, || knossos_made::Sidewinder)]
        }
        Algorithm::RecursiveDivision => vec![knossos(size, || knossos_made::RecursiveDivision)],
        Algorithm::Eller => vec![amaze::<amaze_made::Eller4>(size)],
        // It takes over 20 seconds at the largest size.
        Algorithm::Wilson if size.0 <= 100 => vec![amaze::<amaze_made::Wilson4>(size)],
        Algorithm::AldousBroder => vec![knossos(size, || knossos_made::AldousBroder)],
        Algorithm::HuntAndKill => vec![knossos(size, knossos_made::HuntAndKill::new)],
        Algorithm::GrowingTree => vec![amaze::<amaze_made::GrowingTree4<RandomCell>>(size)],
        _ => Vec::new(),
    }
}

fn options((width, height): (usize, usize)) -> Options {
    Options::new().width(width as u32).height(height as u32)
}

fn generating(algorithm: Algorithm, size: (usize, usize)) -> Vec<Contender<'static>> {
    let mut options = options(size).algorithm(algorithm);
    options.pick = (algorithm == Algorithm::GrowingTree).then_some(Pick::Random);
    let is_tree = move |maze: &Maze| {
        maze.cells().iter().filter(|&&cell| cell == FLOOR).count() == 2 * size.0 * size.1 - 1
    };
    let mut all =
        vec![contender(move |seed| generate(&options.clone().seed(seed)).unwrap(), is_tree)];
    all.extend(rivals(algorithm, size));
    all
}

/// Both solve the same mazes, corner to corner.
fn solving(size @ (width, height): (usize, usize)) -> Vec<Contender<'static>> {
    let count = if width > 100 { 1 } else { 16 };
    let mazes: Vec<Maze> = (0..count)
        .map(|seed| generate(&options(size).seed(seed).exit(Exit::Corner)).unwrap())
        .collect();
    let lengths: Vec<usize> =
        mazes.iter().map(|maze| maze.solve().unwrap().cells().len()).collect();
    let place = move |room: u32| GridCoord2D::new(room as usize % width, room as usize / width);
    let convert = |maze: &Maze| {
        let mut grid = Wall4Grid::new(width, height);
        maze.graph().links.iter().for_each(|&[a, b]| grid.remove_wall_between(place(a), place(b)));
        grid
    };
    let (grids, expected): (Vec<Wall4Grid>, _) =
        (mazes.iter().map(convert).collect(), lengths.clone());
    let last = place((width * height - 1) as u32);
    vec![
        contender(
            move |call| mazes[(call % count) as usize].solve().unwrap(),
            move |route| lengths.contains(&route.cells().len()),
        ),
        contender(
            move |call| BfsSolver.solve(&grids[(call % count) as usize], place(0), last).unwrap(),
            move |path| expected.contains(&(2 * path.cells().len() - 1)),
        ),
    ]
}

fn row(name: &str, contenders: impl Fn((usize, usize)) -> Vec<Contender<'static>>) {
    let mut is_met = true;
    let results = SIZES.map(|size| {
        let contenders = contenders(size);
        let (ratio, ns) = race(&contenders);
        let time = format!("{:.1} ns", ns / (size.0 * size.1) as f64);
        is_met &= ratio >= 2.0;
        if contenders.len() > 1 { format!("{ratio:.1}× ({time})") } else { time }
    });
    println!(
        "| crate `{name}` | {} | 2×{} |",
        results.join(" / "),
        if is_met { "" } else { " **missed**" }
    );
}

fn main() {
    println!("| **The crate at 26×16 / 100×100 / 1000×1000** | speed-up (our time a room) | |");
    let only = std::env::args().nth(1);
    let is_wanted =
        |name: &str| only.as_ref().is_none_or(|only| only.split(',').any(|one| one == name));
    for &algorithm in Algorithm::ALL
        .iter()
        .filter(|&&it| is_wanted(it.name()) && !rivals(it, SIZES[0]).is_empty())
    {
        row(algorithm.name(), |size| generating(algorithm, size));
    }
    if is_wanted("bfs") {
        row("bfs", solving);
    }
}
