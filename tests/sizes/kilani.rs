//! Codeforces 1105D, Kilani and the Game: <https://codeforces.com/problemset/problem/1105/D>
//!
//! The players take turns, and each floods as many waves as its speed. They share one search, whose
//! marks are the cells that are taken, and each keeps its own last wave.
//!
//! ```exercise
//! input:  n in 1..1000, m in 1..1000, p in 1..9
//!         list of p numbers in 1..10^9
//!         grid n by m, open ".", wall "#", some 1..p
//! limits: 2 s, 256 MB
//! ```

use gridflood::frontier::{Frontier, Maze};

fn main() {
    gridflood::run(|input, out| {
        let (size, players) = (input.size()?, input.number()?);
        let speeds = (0..players).map(|_| input.number()).collect::<Result<Vec<_>, _>>()?;
        let maze = Maze::new(&input.grid(size, b".#123456789")?, b'#');
        let mut queue = Frontier::over(&maze);
        let mut waves = Vec::new();
        for player in 0..players {
            for castle in maze.cells_of(b'1' + player as u8) {
                queue.offer(castle);
            }
            waves.push(queue.pop_wave());
        }
        let mut counts = vec![0; players];
        while waves.iter().any(Option::is_some) {
            for player in 0..players {
                for _ in 0..speeds[player] {
                    let Some(wave) = &waves[player] else { break };
                    counts[player] += wave.len();
                    for &here in wave {
                        for next in maze.neighbours_of(here) {
                            queue.offer(next);
                        }
                    }
                    waves[player] = queue.pop_wave();
                }
            }
        }
        out.row(counts);
        Ok(())
    });
}
