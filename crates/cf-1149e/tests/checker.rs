//! Accepts any legal move after which every level has XOR 0. It shares no code with the solver.

use harness::brute::mex;
use harness::judge::*;

const LARGEST: u64 = 2_000_000_000_000_000_000;

fn check(input: &mut Reader, output: &mut Reader, answer: &mut Reader) -> Result<()> {
    let (nodes, edges): (usize, usize) = (input.read()?, input.read()?);
    let before: Vec<u64> = input.vec(nodes)?;
    let mut successors = vec![Vec::new(); nodes];
    for edge in input.vec::<usize>(2 * edges)?.chunks(2) {
        successors[edge[0] - 1].push(edge[1] - 1);
    }
    let (result, expected): (String, String) = (output.read()?, answer.read()?);
    require!(result == expected, "expected {expected}, found {result}");
    if result == "LOSE" {
        return Ok(());
    }
    require!(result == "WIN", "expected WIN or LOSE, found {result}");
    let after: Vec<u64> = output.vec(nodes)?;
    require!(after.iter().all(|&number| number <= LARGEST), "a number is over 2e18");

    // The moved node comes before its successors, so it is the first of all that changed.
    let order = topological_order(&successors);
    let changed: Vec<usize> = order.iter().copied().filter(|&it| after[it] != before[it]).collect();
    let Some((&moved, others)) = changed.split_first() else {
        return Err(Error::Wrong("illegal move: nothing changes".into()));
    };
    require!(after[moved] < before[moved], "illegal move: node {} is raised", moved + 1);
    successors[moved].sort();
    for other in others {
        let follows = successors[moved].binary_search(other).is_ok();
        require!(follows, "illegal move: node {} is no successor of {}", other + 1, moved + 1);
    }

    let (mut levels, mut sums) = (vec![0; nodes], vec![0; nodes]);
    for &node in order.iter().rev() {
        levels[node] = mex(successors[node].iter().map(|&next| levels[next]));
        sums[levels[node]] ^= after[node];
    }
    require!(sums.iter().all(|&sum| sum == 0), "the move loses");
    Ok(())
}

fn topological_order(successors: &[Vec<usize>]) -> Vec<usize> {
    let mut incoming = vec![0; successors.len()];
    successors.iter().flatten().for_each(|&next| incoming[next] += 1);
    let mut ready: Vec<usize> = (0..successors.len()).filter(|&it| incoming[it] == 0).collect();
    let mut order = Vec::new();
    while let Some(node) = ready.pop() {
        order.push(node);
        for &next in &successors[node] {
            incoming[next] -= 1;
            ready.extend((incoming[next] == 0).then_some(next));
        }
    }
    order
}

fn main() {
    checker(check);
}
