//! The network's numbers over whole games, beside KataGo's.

use std::path::{Path, PathBuf};

use fastrand::Rng;
use rules::{Game, IllegalMove, Move, RuleSet, Size, handicap_points};

use crate::program::{Program, sample_network, skip};

const CONFIG: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../scripts/lib/katago.cfg");
const CHINESE: &str = r#"{"ko":"POSITIONAL","scoring":"AREA","suicide":false,"whiteHandicapBonus":"N","friendlyPassOk":false}"#;
const TOLERANCE: f32 = 0.002;

/// A network of the KataGo package that is on `PATH`.
pub fn packaged(name: &str) -> Option<PathBuf> {
    let path = std::env::var_os("PATH")?;
    let bin = std::env::split_paths(&path).find(|folder| folder.join("katago").exists())?;
    let folders = ["../etc/conda/test-files/katago/0/cpp/tests/models", "../var/katago/weights"];
    let files = folders.iter().flat_map(|folder| bin.join(folder).read_dir()).flatten().flatten();
    let is_wanted = |file: &str| file.starts_with(name) && file.ends_with(".bin.gz");
    files.filter(|file| is_wanted(&file.file_name().to_string_lossy())).map(|f| f.path()).next()
}

/// KataGo with one of its networks.
pub fn start(network: &Path) -> Option<Program> {
    Program::start("katago", &["gtp", "-model", network.to_str()?, "-config", CONFIG])
}

/// The numbers after a key of a `kata-raw-nn` reply.
pub fn field(reply: &str, key: &str) -> Vec<f32> {
    let words = reply.split_whitespace().skip_while(|&word| word != key).skip(1);
    words.map_while(|word| word.parse().ok()).collect()
}

/// The network's likely moves, among enough odd ones for kos, ladders, passes and dead groups.
fn choose(game: &Game, policy: &[f32], rng: &mut Rng) -> Move {
    let (board, color) = (game.board(), game.to_move());
    let legal = game.legal_points(color);
    let short = board.occupied().into_iter().map(|stone| board.chain(stone));
    let short = short.filter(|chain| chain.liberty_count() <= 2);
    let urgent: Vec<_> = short.flat_map(|chain| chain.liberties() & legal).collect();
    let weight = |point: rules::Point| policy[point.index(game.size())] * rng.f32().powi(3);
    let likely = legal.into_iter().map(weight).zip(legal).max_by(|a, b| a.0.total_cmp(&b.0));
    let point = match rng.u8(..100) {
        0..3 => None,
        3..20 if game.passes() == 1 => None,
        20..50 if !urgent.is_empty() => rng.choice(urgent),
        _ => likely.map(|(_, point)| point),
    };
    point.map_or(Move::Pass, Move::Place)
}

struct Pair {
    hoshi: Program,
    katago: Program,
    largest_difference: f32,
    positions: usize,
    kos: usize,
    passes: usize,
}

impl Pair {
    fn start(network: &Path) -> Option<Self> {
        let (katago, hoshi) = (start(network)?, Program::gtp(&["--network", network.to_str()?]));
        Some(Self { hoshi, katago, largest_difference: 0.0, positions: 0, kos: 0, passes: 0 })
    }

    fn tell(&mut self, commands: &str) {
        self.hoshi.ask(commands);
        self.katago.ask(commands);
    }

    /// Returns the policy.
    fn compare(&mut self, symmetry: u8, history: &str) -> Vec<f32> {
        let command = format!("kata-raw-nn {symmetry}");
        let (ours, theirs) = (self.hoshi.ask(&command), self.katago.ask(&command));
        for key in ["whiteWin", "policy", "policyPass", "whiteOwnership", "whiteLead"] {
            let (ours, theirs) = (field(&ours, key), field(&theirs, key));
            assert!(!ours.is_empty() && ours.len() == theirs.len(), "{key}");
            for (at, (ours, theirs)) in ours.into_iter().zip(theirs).enumerate() {
                let scale = if key == "whiteLead" { 0.05 } else { 1.0 };
                let difference = scale * (ours - theirs).abs();
                let agree = difference <= TOLERANCE || ours.is_nan() && theirs.is_nan();
                assert!(agree, "{key} {at} is {ours}, not {theirs}, after {history};{command}");
                self.largest_difference = self.largest_difference.max(difference);
            }
        }
        self.positions += 1;
        field(&ours, "policy")
    }

    /// Compares one position in `stride`. Every other one is in a random symmetry.
    fn play(&mut self, size: Size, set: RuleSet, stride: usize, rng: &mut Rng) {
        let rules = if set == RuleSet::Chinese { CHINESE } else { set.id() };
        let mut game = Game::new(size);
        let komi = rng.choice([7.5, 7.5, 0.5, 6.0, -13.5]).unwrap();
        let mut history =
            format!("boardsize {size};clear_board;kata-set-rules {rules};komi {komi}");
        if let Some(stones) = handicap_points(size, 3).filter(|_| rng.u8(..4) == 0) {
            game = Game::with_handicap(size, stones);
            history += ";fixed_handicap 3";
        }
        game.set_rules(set.rules());
        self.tell(&history);
        let mut policy = vec![1.0; size.area()];
        for turn in 0..size.area() * 3 / 2 {
            if turn % stride == stride - 1 {
                let symmetry = if rng.bool() { 0 } else { rng.u8(..8) };
                policy = self.compare(symmetry, &history).iter().map(|p| p.max(1e-4)).collect();
                let check = |point| game.check(game.to_move(), Move::Place(point));
                self.kos += size
                    .points()
                    .filter(|&p| matches!(check(p), Err(IllegalMove::Ko { .. })))
                    .count();
                self.passes += game.passes().min(1);
            }
            let (color, play) = (game.to_move(), choose(&game, &policy, rng));
            game.play(color, play).unwrap();
            // KataGo's Japanese rules then go on to phases that Hoshi does not have.
            if set == RuleSet::Japanese && game.passes() >= 2 {
                return;
            }
            let command = format!("play {} {}", color.letter(), play.name(size));
            self.tell(&command);
            history += &format!(";{command}");
        }
    }
}

fn compare(network: Option<&Path>, sizes: &[u8], stride: usize) {
    let Some(mut pair) = network.and_then(Pair::start) else {
        return skip("the comparison with KataGo (conda-forge's katago is not on PATH)");
    };
    let mut rng = Rng::with_seed(sizes.len() as u64);
    sizes
        .iter()
        .for_each(|&size| pair.play(size.try_into().unwrap(), RuleSet::Chinese, stride, &mut rng));
    // Under these rules KataGo adds the chance of no result, which only a trained network keeps small.
    if stride == 1 {
        pair.play(Size::NINE, RuleSet::Japanese, 3, &mut rng);
    }
    let Pair { largest_difference, positions, kos, passes, .. } = pair;
    println!("{network:?}: {largest_difference} at most in {positions} positions, {kos} with a ko");
    assert!(stride > 1 || kos > 0 && passes > 0);
}

#[test]
fn the_small_networks_agree() {
    compare(packaged("g170-b6c96").as_deref(), &[2, 4, 5, 7, 9, 9, 9, 9, 13, 19], 1);
    compare(packaged("g170e-b10c128").as_deref(), &[9, 13, 19], 9);
}

#[test]
fn the_large_network_agrees() {
    compare(packaged("kata1-b28c512nbt").as_deref(), &[9], 12);
}

#[test]
fn each_model_version_agrees() {
    (8..=16).for_each(|version| compare(Some(&sample_network(version)), &[6, 9], 3));
}

#[test]
#[ignore = "part of scripts/test --full"]
fn all_three_networks_agree_over_many_games() {
    let sizes = [[9; 20].as_slice(), &[13; 8], &[19; 6], &[3, 4, 5, 6, 7, 8, 10, 11, 16]].concat();
    compare(packaged("g170-b6c96").as_deref(), &sizes, 1);
    compare(packaged("g170e-b10c128").as_deref(), &[9, 9, 13, 19], 1);
    compare(packaged("kata1-b28c512nbt").as_deref(), &[9, 13, 19], 8);
}
