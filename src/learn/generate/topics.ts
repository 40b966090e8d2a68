/** Each topic's weight in the default mix, among the topics that offer the drawn number of steps. */
export const TOPIC_WEIGHTS = {
  change: 19,
  "part-whole": 11,
  comparison: 13,
  tables: 6,
  "equal-groups": 10,
  sharing: 8,
  rates: 7,
  prices: 7,
  "times-as-many": 5,
  fractions: 2.5,
  percents: 2,
  discount: 1,
  "tax-interest": 0.8,
  ratio: 1.4,
  averages: 1,
  speed: 1.8,
  work: 0.8,
  ages: 1.2,
  perimeter: 0.9,
  area: 1,
  volume: 0.6,
  units: 1.4,
  "number-puzzles": 1.8,
  "sum-difference": 1,
  coins: 0.7,
  time: 0.8,
  remainders: 2,
};

export type Topic = keyof typeof TOPIC_WEIGHTS;

export const TOPICS = Object.keys(TOPIC_WEIGHTS) as readonly Topic[];
