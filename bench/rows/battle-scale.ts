import { battleGame, boardArguments, type BattleGame } from '../support/battles'
import type { Row } from '../support/bench'
import { atMost, figure } from '../support/figures'
import { timeProgram } from '../support/process'

/** Each copy's enemies have a little more health than the last one's, so that no result serves twice. */
function tenfold(game: BattleGame): BattleGame {
  const copies = Array.from({ length: 10 }, (_, copy) => copy)
  return {
    ...game,
    enemies: copies.flatMap((copy) =>
      game.enemies.map((enemy) => ({ ...enemy, id: `${enemy.id}-${copy}`, health: enemy.health + copy })),
    ),
    encounters: copies.flatMap((copy) =>
      game.encounters.map(({ id, members }) => ({
        id: `${id}-${copy}`,
        members: members.map(({ enemy }) => ({ enemy: `${enemy}-${copy}` })),
      })),
    ),
  }
}

export default {
  title: 'the board of battles with ten times the encounters',
  measure({ settings }) {
    const game = battleGame()
    const once = timeProgram(boardArguments(game), settings.runs)
    const large = timeProgram(boardArguments(tenfold(game)), 1)
    return [
      figure('24 encounters', once.seconds, 's'),
      figure('240 encounters', large.seconds, 's'),
      atMost('  times as long', large.seconds / once.seconds, 11, '×'),
      figure('  peak memory', large.megabytes, 'MB'),
    ]
  },
} satisfies Row
