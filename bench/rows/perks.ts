import type { Row } from '../support/bench'

export default {
  title: 'the benchmark tier with all 14 perks, every fight exact',
  measure: (bench) => bench.exactAgainstBaseline('perks', 75),
} satisfies Row
