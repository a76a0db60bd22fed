// Turns a version 8 network in KataGo's .bin.gz format into an ONNX model with the same layers.

import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import proto from "onnx-proto";

const FLOAT = 1;
const [INTEGER, INTEGERS] = [2, 7];

class Converter {
  nodes = [];
  constants = [];
  at = 0;

  constructor(path, size) {
    this.bytes = gunzipSync(readFileSync(path));
    this.size = size;
  }

  /** Reads words, and returns those after the first, which is a name, as numbers. */
  header(numbers) {
    return Array.from({ length: numbers + 1 }, () => this.word()).slice(1).map(Number);
  }

  word() {
    const [whole, word] = /\s*(\S+)/.exec(this.bytes.toString("latin1", this.at, this.at + 200));
    this.at += whole.length;
    return word;
  }

  floats(count) {
    const start = this.bytes.indexOf("@BIN@", this.at) + 5;
    this.at = start + 4 * count;
    return Array.from({ length: count }, (_, index) => this.bytes.readFloatLE(start + 4 * index));
  }

  constant(dims, floatData) {
    const name = `constant${this.constants.length}`;
    this.constants.push({ name, dims, dataType: FLOAT, floatData });
    return name;
  }

  node(opType, input, attributes = {}) {
    const output = `node${this.nodes.length}`;
    const attribute = Object.entries(attributes).map(([name, value]) =>
      Array.isArray(value) ? { name, type: INTEGERS, ints: value } : { name, type: INTEGER, i: value },
    );
    this.nodes.push({ opType, input, output: [output], attribute });
    return output;
  }

  filter(x, side, inputs, outputs) {
    const [weights, taps] = [this.floats(side * side * inputs * outputs), side * side];
    const source = (at) => ((at % taps) * inputs + (Math.floor(at / taps) % inputs)) * outputs + Math.floor(at / taps / inputs);
    const filter = this.constant([outputs, inputs, side, side], weights.map((_, at) => weights[source(at)]));
    return this.node("Conv", [x, filter], { pads: Array(4).fill(side >> 1) });
  }

  convolution(x) {
    const [side, , inputs, outputs] = this.header(6);
    return this.filter(x, side, inputs, outputs);
  }

  dense(x) {
    return this.filter(x, 1, ...this.header(2));
  }

  biased(x) {
    const sum = this.dense(x);
    const [width] = this.header(1);
    return this.node("Add", [sum, this.constant([width, 1, 1], this.floats(width))]);
  }

  relu(x) {
    this.word();
    return this.node("Relu", [x]);
  }

  norm(x) {
    const [width, , hasScale, hasBias] = this.header(4);
    const read = (isThere, usual) => this.constant([width], isThere ? this.floats(width) : Array(width).fill(usual));
    const [mean, variance, scale, bias] = [read(true), read(true), read(hasScale, 1), read(hasBias, 0)];
    return this.relu(this.node("BatchNormalization", [x, scale, bias, mean, variance]));
  }

  pool(x, withMaximum) {
    const [mean, size] = [this.node("GlobalAveragePool", [x]), (this.size - 14) / 10];
    const scaled = (factor) => this.node("Mul", [mean, this.constant([1], [factor])]);
    const third = withMaximum ? this.node("GlobalMaxPool", [x]) : scaled(size * size - 0.1);
    return this.node("Concat", [mean, scaled(size), third], { axis: 1 });
  }

  /** A convolution with the bias of a pooled branch, and what was pooled. */
  withPooling(x) {
    const regular = this.convolution(x);
    const pooled = this.pool(this.norm(this.convolution(x)), true);
    return [this.node("Add", [regular, this.dense(pooled)]), pooled];
  }

  block(trunk) {
    const [kind] = [this.word(), this.word()];
    const active = this.norm(trunk);
    const middle = kind === "gpool_block" ? this.withPooling(active)[0] : this.convolution(active);
    return this.node("Add", [trunk, this.convolution(this.norm(middle))]);
  }

  /** Returns the outputs. */
  network() {
    if (this.header(3)[0] !== 8) throw new Error("only model version 8 is converted");
    const [blocks] = this.header(6);
    let trunk = this.node("Add", [this.convolution("planes"), this.dense("globals")]);
    for (let block = 0; block < blocks; block += 1) trunk = this.block(trunk);
    const tip = this.norm(trunk);
    this.word();
    const [points, pooled] = this.withPooling(tip);
    const policy = [this.convolution(this.norm(points)), this.dense(pooled)];
    this.word();
    const value = this.norm(this.convolution(tip));
    const hidden = this.relu(this.biased(this.pool(value, false)));
    return [...policy, this.biased(hidden), this.biased(hidden), this.convolution(value)];
  }
}

export function onnxModel(path, size, batch) {
  const converter = new Converter(path, size);
  const tensor = (name, dims) => ({
    name,
    type: { tensorType: { elemType: FLOAT, shape: dims && { dim: dims.map((dimValue) => ({ dimValue })) } } },
  });
  const output = converter.network().map((name) => tensor(name));
  const input = [tensor("planes", [batch, 22, size, size]), tensor("globals", [batch, 19, 1, 1])];
  const graph = { name: "network", node: converter.nodes, initializer: converter.constants, input, output };
  return Buffer.from(proto.onnx.ModelProto.encode({ irVersion: 8, opsetImport: [{ version: 17 }], graph }).finish());
}
