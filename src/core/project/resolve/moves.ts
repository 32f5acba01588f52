import type { Formula } from '../../formula/expr'
import { faultOfMoveCount, LIMITS } from '../limits'
import type { Aim, Move } from '../resolved'
import type { WrittenMove } from '../schema'
import { AIMS, type WrittenAim } from '../schema/effects'
import { oneOf, quoted } from '../spelling'
import { CellScope } from './cell-scope'
import type { Context } from './context'
import { resolveEffects } from './effects'
import { indexIds } from './ids'
import { AT_LEAST_ONE, NOT_NEGATIVE, onlyWritten, Reader } from './reader'
import type { Stage } from './stages'

type MoveReader = Reader<WrittenMove>

export const SHOTS = { min: 1, max: LIMITS.shots, advice: 'Use fewer shots with more damage each.' }

export function resolveAim(owner: Reader<{ aim?: WrittenAim }>): Aim | undefined {
  const { aim } = owner.data
  if (aim === undefined) return undefined
  if (typeof aim === 'object') {
    const kind = 'best' in aim ? 'best' : 'weight'
    return {
      kind,
      formula: owner.within<Partial<Record<typeof kind, unknown>>>(aim, 'aim').formula(kind, 'effect'),
    }
  }
  const kind = AIMS.find((name) => name === aim)
  if (kind) return { kind }
  const advice = owner.context.log.speller.advise(
    aim,
    AIMS,
    `Use ${oneOf([...AIMS, '{ "best": formula }', '{ "weight": formula }'])}.`,
  )
  owner.error('aim', `${quoted(aim)} is not a way to aim. ${advice}`)
  return undefined
}

function resolveCost(move: MoveReader): Map<string, Formula> | undefined {
  if (!move.data.cost) return undefined
  const { log, vocabulary } = move.context
  const payable = ['health', ...vocabulary.counters, ...vocabulary.supplies]
  for (const name of Object.keys(move.data.cost)) {
    if (payable.includes(name)) continue
    const advice = log.speller.advise(
      name,
      payable,
      "Add a counter to the rules, or list it in a party's supplies.",
    )
    log.error(
      move.pathTo('cost', name),
      `There is no counter ${quoted(name)}, and no party or encounter has such a supply. ${advice}`,
    )
  }
  return move.formulas('cost', 'effect')
}

function resolveAffects(move: MoveReader): string | undefined {
  const { affects } = move.data
  return affects !== undefined && move.checkCounter('affects', ['health']) ? affects : undefined
}

/** Each field is read where it is written, so that a fault in a skill is reported on the skill. */
function resolveFields(own: MoveReader, skill: MoveReader | null): Move {
  const data = { ...skill?.data, ...own.data }
  const [move, shared] = [own.withText(data.text), skill?.withText(data.text)]
  const at = (key: keyof WrittenMove): MoveReader => (shared && move.data[key] === undefined ? shared : move)
  const effectFormula = (key: keyof WrittenMove): Formula | undefined =>
    at(key).optionalFormula(key, 'effect') ?? undefined
  if (data.weight !== undefined && data.rating !== undefined)
    own.error(
      own.data.rating === undefined ? 'weight' : 'rating',
      'A move cannot have both a weight and a rating. Remove one of the two.',
    )
  const id = own.word('id') ?? own.data.skill ?? ''
  return {
    id,
    name: own.word('name') ?? skill?.word('name') ?? id,
    when: at('when').formula('when', 'effect', 1),
    cooldown: at('cooldown').whole('cooldown', NOT_NEGATIVE) ?? 0,
    continues: data.continues ?? false,
    effects: resolveEffects(at('effects'), 'move'),
    ...onlyWritten({
      accuracy: at('accuracy').number('accuracy'),
      damage: at('damage').damage('damage'),
      damageType: at('damageType').word('damageType'),
      shots: at('shots').whole('shots', { ...SHOTS, min: 0 }),
      minRange: at('minRange').whole('minRange', NOT_NEGATIVE),
      optimalRange: at('optimalRange').whole('optimalRange', NOT_NEGATIVE),
      skill: own.data.skill,
      targets: data.targets,
      cost: resolveCost(at('cost')),
      level: at('level').number('level'),
      requires: effectFormula('requires'),
      power: at('power').optionalFormula('power', 'shot') ?? undefined,
      stats: data.stats && at('stats').numbers('stats'),
      tags: data.tags,
      scatter: data.scatter,
      rollOnce: data.rollOnce,
      retarget: data.retarget,
      maxTargets: at('maxTargets').whole('maxTargets', AT_LEAST_ONE),
      after: data.after,
      only: effectFormula('only'),
      aim: resolveAim(at('aim')),
      weight: effectFormula('weight'),
      rating: effectFormula('rating'),
      between: data.between,
      among: data.among,
      friendlyFire: data.friendlyFire,
      needsTarget: data.needsTarget,
      affects: resolveAffects(at('affects')),
      heals: data.heals,
      drains: data.drains,
      extraShots: effectFormula('extraShots'),
      volleys: at('volleys').whole('volleys', SHOTS),
      unmodelled: data.unmodelled,
    }),
  }
}

function resolveMove(move: MoveReader): Move {
  const { context, data } = move
  const index = data.skill === undefined ? undefined : context.ids.positionOf('skills', data.skill)
  if (index === undefined) return resolveFields(move, null)
  const cells = context.battleLevel === undefined ? move.cells : move.cells.atLevel(context.battleLevel)
  const resolved = resolveFields(
    move.withCells(cells),
    new Reader(context.written.skills![index], ['skills', index], cells),
  )
  context.ids.dependOn('skills', data.skill!, move.pathTo('skill'))
  return resolved
}

/** A move that names a skill needs no id, and several may name the same. */
export function resolveMoves(list: Reader<readonly WrittenMove[]>): Move[] {
  const { context, data, path } = list
  const identified: WrittenMove[] = []
  data.forEach((move, index) => (move.skill === undefined || move.id?.trim()) && (identified[index] = move))
  indexIds(context.log, identified, path)
  const fault = faultOfMoveCount('There are', data.length)
  if (fault === null) return data.flatMap((move, index) => [resolveMove(list.within(move, index))])
  context.log.error(path, fault)
  return []
}

/** Finds the faults of skills, whoever has them. A skill's numbers read the stats of the row with the move, so each reads 1 here. */
export function checkSkills(context: Context, stages: Iterable<Stage>): void {
  const stats = Object.fromEntries(context.vocabulary.stats.map((name) => [name, 1]))
  const levels = [...stages].map(({ own }) => own.level)
  context.written.skills?.forEach((written, index) => {
    for (const level of levels) {
      const cells = new CellScope(context, 'row', level, ['skills', index], stats)
      resolveFields(new Reader(written, ['skills', index], cells), null)
      if (!cells.dependsOnTier) return
    }
  })
}
