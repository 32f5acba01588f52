import type { Row } from '../support/bench'

export default {
  title: 'the benchmark tier without perks, exact',
  measure: (bench) => bench.exactAgainstBaseline('no-perks', 300),
} satisfies Row
