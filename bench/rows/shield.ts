import { largestError, runArguments, type Row } from '../support/bench'
import { atMost, figure } from '../support/figures'
import { benchmarkTier, shielded, type Game } from '../support/games'

/** The tier's first weapons bleed, stun and read health, so that each kind of fight is met. */
function fewMatchups(): Game {
  const game = benchmarkTier('perks')
  const armor = game.armor.filter((piece) => piece.class === 'hazmat')
  return { ...game, weapons: game.weapons.slice(0, 7), enemies: game.enemies.slice(0, 2), armor }
}

export default {
  title: 'a shield of 500 on both fighters against none, auto',
  measure: (bench) =>
    Object.entries({
      '14 matchups with perks': fewMatchups(),
      'the tier without perks': benchmarkTier('no-perks'),
    }).flatMap(([name, game]) => {
      const games = [game, shielded(game, 0), ...(game.perks.length > 0 ? [shielded(game, 3)] : [])]
      const [bare, ...shields] = bench.inTurns(games.map((each) => runArguments(each, 'auto', 2)))
      return shields.flatMap(({ seconds, output }, refills) => {
        const label = refills ? `${name}, refilling` : name
        return [
          atMost(`${label}: against no shield`, seconds / bare.seconds, 5, '×'),
          figure(`${label}: largest standard error`, largestError(output)),
        ]
      })
    }),
} satisfies Row
