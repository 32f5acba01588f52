/** Which numbers matter most to a matchup or an item, a step at a time. */
import { ROUNDING } from '../../arithmetic'
import { unlessFaultyAsync, type Path } from '../../problem'
import type { ListName } from '../../project/fields'
import type { Row } from '../../project/resolved'
import { tierIn } from '../../project/tiers'
import { pairsIn } from '../goals/band'
import type { Game, Selection } from '../goals/plan'
import { numberName, numbersOf, rowPath } from '../numbers/catalog'
import { requireKnob, tidy } from '../numbers/knob'
import { usualSpan } from '../numbers/span'
import { Trials, type Workplace } from '../trials'
import { readScope, selectionOf, type Scope } from './scope'

export interface Sensitivity {
  readonly path: Path
  readonly name: string
  /** The number now, a step lower and a step higher, as a designer reads them. */
  readonly texts: { readonly now: string; readonly down: string; readonly up: string }
  /** How the headline moves. Null where that step makes no valid game. */
  readonly down: number | null
  readonly up: number | null
}

/** The rows that take part: the one weapon or enemy with what it brings, and in a single matchup its armor too. */
async function ownersOf(game: Game, selection: Selection, workplace: Workplace): Promise<Path[]> {
  const tier = tierIn(game.project, selection.tier)
  const only = <Item extends Row>(rows: readonly Item[], ids: readonly string[]): Item[] =>
    ids.length === 1 ? rows.filter(({ id }) => id === ids[0]) : []
  const [weapons, enemies] = [only(tier.weapons, selection.weapons), only(tier.enemies, selection.enemies)]
  const isMatchup = weapons.length + enemies.length === 2
  const worn = isMatchup
    ? (await new Trials(game, [], workplace).at([]).solve(pairsIn(selection)[0])).best.armor
    : []
  const pieces = tier.armor.filter(({ id }) => worn.includes(id))
  const classes = [
    ...weapons.flatMap((weapon) => tier.weaponClasses.get(weapon.class ?? '') ?? []),
    ...pieces.flatMap((piece) => tier.armorClasses.get(piece.class ?? '') ?? []),
  ]
  const rows: [ListName, readonly Row[]][] = [
    ['weapons', weapons],
    ['ammo', weapons.flatMap(({ ammo }) => ammo)],
    ['armor', pieces],
    ['enemies', enemies],
    ['perks', [...weapons, ...pieces, ...enemies, ...classes].flatMap(({ perks }) => perks)],
  ]
  return rows.flatMap(([list, its]) =>
    [...new Set(its.map(({ id }) => id))]
      .map((id) => rowPath(game.document, list, id))
      .filter((path) => path !== null),
  )
}

const sizeOf = ({ up, down }: Sensitivity): number => Math.max(Math.abs(up ?? 0), Math.abs(down ?? 0))

/** Largest first. Numbers that move nothing are left out. */
export async function rankNumbers(
  game: Game,
  scope: Scope,
  workplace: Workplace,
  onProgress: (done: number) => void = () => {},
): Promise<Sensitivity[]> {
  const { document } = game
  const selection = selectionOf(game.project, scope)
  const constants = numbersOf(document, ['rules']).filter((path) => path[1] === 'constants')
  const paths = [
    ...(await ownersOf(game, selection, workplace)).flatMap((row) => numbersOf(document, row)),
    ...constants,
  ]
  const ranked: Sensitivity[] = []
  for (const path of paths) {
    const knob = requireKnob(document, path)
    const trials = new Trials(game, [path], workplace)
    const read = async (value: number): Promise<number> =>
      (await readScope(trials.at([value]), selection, scope.measure)).headline
    const now = await read(knob.value)
    const [lower, higher] = [-1, 1].map((side) => tidy(knob.value + side * usualSpan(knob).step))
    const shiftAt = async (value: number): Promise<number | null> =>
      value < knob.least ? null : unlessFaultyAsync(async () => (await read(value)) - now)
    const texts = { now: knob.text(knob.value), down: knob.text(lower), up: knob.text(higher) }
    ranked.push({
      path,
      name: numberName(document, path),
      texts,
      down: await shiftAt(lower),
      up: await shiftAt(higher),
    })
    onProgress(ranked.length / paths.length)
  }
  return ranked.filter((entry) => sizeOf(entry) > ROUNDING).sort((a, b) => sizeOf(b) - sizeOf(a))
}
