//! Takes batches of positions through a network.

use std::sync::Arc;

use crate::description::Activation;
use crate::kernel::Output::{Add, Replace};
use crate::kernel::{self, PACK, Plane, Pool};
use crate::model::{Block, Convolution, Dense, Layer, Pooling};
use crate::{GLOBALS, Kernel, Network, PLANES, POINTS};

/// One position. Its points are in rows of the board's own length, with no padding.
#[derive(Clone)]
pub struct Input {
    /// A bit for each plane. Plane 0 says "on the board", and is taken as set.
    pub planes: [u32; POINTS],
    pub globals: [f32; GLOBALS],
}

impl Input {
    /// For benchmarks: about as many bits are set as in the middle of a game.
    pub fn typical() -> Self {
        let planes =
            std::array::from_fn(|point| [0b1010, 0, 0b10, 0, 0b10_0100, 0, 0b100][point % 7]);
        Self { planes, globals: [0.5; GLOBALS] }
    }
}

/// The outputs of the policy and value heads, from the view of the side to move.
#[derive(Clone)]
pub struct Output {
    /// The policy's logits. `pass` and `win` are logits too.
    pub policy: [f32; POINTS],
    pub pass: f32,
    pub win: f32,
    /// The score lead: the change in komi that would make the game even.
    pub lead: f32,
    /// The expected final score in self-play, which includes the risks that a losing side takes.
    pub score: f32,
    /// The ownership of each point, from -1 to 1.
    pub ownership: [f32; POINTS],
}

/// One thread's working memory. It allocates only for a batch that is larger than any before.
pub struct Runner {
    network: Arc<Network>,
    kernel: Kernel,
    side: usize,
    /// The first layer's output for plane 0 alone, on a board of `side` lines.
    empty_board: Plane,
    /// Winograd's terms.
    scratch: Plane,
    /// Planes that are not in use, the most recently used last.
    spare: Vec<Plane>,
    outputs: Vec<Output>,
}

impl Runner {
    pub fn new(network: Arc<Network>, kernel: Kernel) -> Self {
        let (empty_board, scratch) = Default::default();
        Self {
            network,
            kernel,
            side: 0,
            empty_board,
            scratch,
            spare: Vec::new(),
            outputs: Vec::new(),
        }
    }

    pub fn network(&self) -> &Arc<Network> {
        &self.network
    }

    /// Evaluates positions on boards of `side` lines.
    ///
    /// # Panics
    /// If `side` is not from 1 to 19.
    pub fn run(&mut self, side: usize, inputs: &[Input]) -> &[Output] {
        assert!((1..=19).contains(&side));
        self.outputs.clear();
        if !inputs.is_empty() {
            let network = self.network.clone();
            let mut trunk = self.first_layer(&network, side, inputs);
            self.blocks(&network.blocks, &mut trunk);
            self.heads(&network, trunk);
        }
        &self.outputs
    }

    /// A spare plane, after `fill` has written to it.
    fn plane(&mut self, fill: impl FnOnce(&mut Self, &mut Plane)) -> Plane {
        let mut plane = self.spare.pop().unwrap_or_default();
        fill(self, &mut plane);
        plane
    }

    fn first_layer(&mut self, network: &Network, side: usize, inputs: &[Input]) -> Plane {
        let (kernel, area, width) = (self.kernel, side * side, network.first.width);
        if self.side != side {
            self.side = side;
            self.empty_board = Plane::default();
            self.empty_board.reshape(area, width);
            kernel.stamp(side, &[1; POINTS], &network.first, &mut self.empty_board, 0);
        }
        let mut trunk = self.plane(|_, trunk| trunk.reshape(inputs.len() * area, width));
        let mut globals =
            self.plane(|_, globals| globals.reshape(inputs.len(), GLOBALS.div_ceil(PACK)));
        for (board, input) in inputs.iter().enumerate() {
            trunk.packs_mut()[board * area * width..][..area * width]
                .copy_from_slice(self.empty_board.packs());
            let bits = input.planes.map(|bits| bits & ((1 << PLANES) - 2));
            kernel.stamp(side, &bits, &network.first, &mut trunk, board);
            globals.set_row(board, &input.globals);
        }
        let biases = self.plane(|_, to| kernel.multiply(&globals, &network.globals, to, Replace));
        kernel.add_biases(&biases, &mut trunk);
        self.spare.extend([globals, biases]);
        trunk
    }

    fn blocks(&mut self, blocks: &[Block], trunk: &mut Plane) {
        for block in blocks {
            let mut middle = self.plane(|this, to| this.layer(&block.entry, trunk, to, Replace));
            if let Some(pooling) = &block.pooling {
                let pooled = self.pool_into_bias(pooling, &mut middle);
                self.spare.push(pooled);
            }
            self.blocks(&block.inner, &mut middle);
            self.layer(&block.exit, &middle, trunk, Add);
            self.spare.push(middle);
        }
    }

    fn layer(&mut self, layer: &Layer, from: &Plane, to: &mut Plane, output: kernel::Output) {
        let (kernel, side) = (self.kernel, self.side);
        if let (Convolution::Tiled(filter), Activation::Relu) =
            (&layer.filter, layer.norm.activation)
        {
            let from = (from, Some(&layer.norm));
            return kernel.convolve(side, from, filter, (to, output), &mut self.scratch);
        }
        let active = self.plane(|_, active| kernel.activate((from, 0), &layer.norm, active));
        match &layer.filter {
            Convolution::Pointwise(matrix) => kernel.multiply(&active, matrix, to, output),
            Convolution::Tiled(filter) => {
                kernel.convolve(side, (&active, None), filter, (to, output), &mut self.scratch);
            }
        }
        self.spare.push(active);
    }

    /// Pools the later channels of `plane` into a bias for the first, and returns what was pooled.
    fn pool_into_bias(&mut self, pooling: &Pooling, plane: &mut Plane) -> Plane {
        let (kernel, side, first) = (self.kernel, self.side, pooling.to_bias.outputs);
        let active = self.plane(|_, to| kernel.activate((plane, first), &pooling.norm, to));
        let pooled = self.plane(|_, to| kernel.pool(side, &active, Pool::WithMaximum, to));
        let biases = self.plane(|_, to| kernel.multiply(&pooled, &pooling.to_bias, to, Replace));
        kernel.add_biases(&biases, plane);
        self.spare.extend([biases, active]);
        pooled
    }

    fn dense(&mut self, dense: &Dense, from: &Plane) -> Plane {
        let kernel = self.kernel;
        let sums = self.plane(|_, to| kernel.multiply(from, &dense.matrix, to, Replace));
        let active = self.plane(|_, to| kernel.activate((&sums, 0), &dense.norm, to));
        self.spare.push(sums);
        active
    }

    fn heads(&mut self, network: &Network, trunk: Plane) {
        let (kernel, side, heads) = (self.kernel, self.side, &network.heads);
        let mut entry = self.plane(|this, to| this.layer(&heads.entry, &trunk, to, Replace));
        self.spare.push(trunk);

        let mut pooled = self.pool_into_bias(&heads.pooling, &mut entry);
        let policy = self.plane(|this, to| this.layer(&heads.policy, &entry, to, Replace));
        if let Some(hidden) = &heads.pass_hidden {
            let hidden = self.dense(hidden, &pooled);
            self.spare.push(std::mem::replace(&mut pooled, hidden));
        }
        let pass = self.plane(|_, to| kernel.multiply(&pooled, &heads.pass, to, Replace));

        let first = entry.width - heads.value_norm.scale.len();
        let value = self.plane(|_, to| kernel.activate((&entry, first), &heads.value_norm, to));
        let mut ownership = entry;
        kernel.multiply(&value, &heads.ownership, &mut ownership, Replace);
        kernel.pool(side, &value, Pool::WithSquare, &mut pooled);
        let hidden = self.dense(&heads.value_hidden, &pooled);
        let (outcome, scores) =
            (self.dense(&heads.outcome, &hidden), self.dense(&heads.scores, &hidden));

        for board in 0..pass.rows {
            let mut output = Output {
                policy: [0.0; POINTS],
                pass: pass.at(board, 0),
                // Under superko and area scoring every game has a result, so the third logit is out.
                win: outcome.at(board, 0) - outcome.at(board, 1),
                lead: scores.at(board, 2) * network.lead_unit,
                score: scores.at(board, 0) * network.score_unit,
                ownership: [0.0; POINTS],
            };
            for point in 0..side * side {
                output.policy[point] = policy.at(board * side * side + point, 0);
                output.ownership[point] = ownership.at(board * side * side + point, 0);
            }
            kernel.tanh(&mut output.ownership[..side * side]);
            self.outputs.push(output);
        }
        self.spare.extend([pass, pooled, hidden, outcome, scores, policy, value, ownership]);
    }
}
