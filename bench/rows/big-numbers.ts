import { readJson } from '../../tests/support/files'
import { sharedPath } from '../../tests/support/shared'
import { largestError, runArguments, type Row } from '../support/bench'
import { atMost, figure } from '../support/figures'

export default {
  title: 'a million health, and 20d100, each against the same game in small numbers, auto',
  measure: (bench) =>
    ['health', 'dice'].flatMap((kind) => {
      const [small, big] = bench.inTurns(
        ['small', 'big'].map((size) =>
          runArguments(readJson(sharedPath('bench', `${size}-${kind}.json`)), 'auto', 2),
        ),
      )
      return [
        figure(`big ${kind}: sweep`, big.seconds, 's'),
        atMost(`big ${kind}: against small`, big.seconds / small.seconds, 3, '×'),
        atMost(`big ${kind}: largest standard error`, largestError(big.output), 0.005),
      ]
    }),
} satisfies Row
