import { namesIn } from '../../formula/expr'
import { countTotals } from '../../formula/roll'
import { BUILT_IN_NAMES, type FormulaScope } from '../../formula/scope'
import { isFormulaName } from '../../formula/tokens'
import type { Path } from '../../problem'
import { LIMITS, withCommas } from '../limits'
import type { Counter, NamedFormula, Outcome, Rules } from '../resolved'
import { INITIATIVES, type WrittenRules } from '../schema'
import { oneOf, quoted } from '../spelling'
import { RESERVED_STATS } from '../vocabulary'
import { resolveConfusion, resolveSpread, resolveStatRules } from './battle-rules'
import { CellScope } from './cell-scope'
import type { Context } from './context'
import { resolveEffects } from './effects'
import { resolveAim } from './moves'
import { onlyWritten, Reader } from './reader'
import { checkStatName } from './row'

type RulesReader = Reader<WrittenRules>

const BUILT_IN = new Set(Object.values(BUILT_IN_NAMES).flatMap((names) => Object.keys(names)))

/** Constants, rolls, values and outcomes are all read by their bare names, so no two can share one. */
function checkBareNames({ log, rules, vocabulary }: Context): void {
  const taken = new Map<string, string>()
  const claim = (name: string, kind: string, path: Path): void => {
    const holder = BUILT_IN.has(name) ? 'a built-in name' : taken.get(name)
    if (holder) log.error(path, `${quoted(name)} is already ${holder}. Choose another name.`)
    taken.set(name, `the name of ${kind}`)
  }
  for (const [key, kind] of [
    ['rolls', 'a roll'],
    ['values', 'a value'],
    ['constants', 'a constant'],
  ] as const) {
    for (const name of vocabulary[key]) {
      if (isFormulaName(name)) claim(name, kind, ['rules', key, name])
      else
        log.error(
          ['rules', key, name],
          'No formula can read this name. Use only letters, digits and _, starting with a letter.',
        )
    }
  }
  taken.set('miss', 'the name of what the outcomes leave')
  rules.outcomes?.forEach(
    ({ name }, index) => name && claim(name, 'an outcome', ['rules', 'outcomes', index, 'name']),
  )
}

function resolveSlots(rules: RulesReader): string[] {
  const { slots = [] } = rules.data
  if (slots.length > LIMITS.slots) {
    rules.error(
      'slots',
      `There are ${slots.length} slots, and the limit is ${LIMITS.slots}. Merge the ones that matter least.`,
    )
    return []
  }
  slots.forEach((slot, index) => {
    if (!slot.trim()) rules.within(slots, 'slots').error(index, 'A slot needs a name, such as "chest".')
    else if (slots.indexOf(slot) < index)
      rules
        .within(slots, 'slots')
        .error(index, `${quoted(slot)} is listed twice. Number them, as in "ring 1" and "ring 2".`)
  })
  return slots.filter(Boolean)
}

function resolveRolls(rules: RulesReader): Rules['rolls'] {
  const written = rules.within(rules.data.rolls ?? {}, 'rolls')
  const rolls = Object.keys(written.data).flatMap((name) => {
    const roll = written.roll(name)
    if (!roll) written.error(name, 'This must be dice, such as "d20".')
    return roll ? [{ name, roll }] : []
  })
  if (rolls.reduce((product, { roll }) => product * countTotals(roll), 1) > LIMITS.jointRollResults) {
    rules.error(
      'rolls',
      `Together these rolls have more than ${withCommas(LIMITS.jointRollResults)} results, which is the limit. Use smaller dice, or join dice that are only added up into one roll, such as "3d6".`,
    )
  }
  return rolls
}

function namedFormulas(rules: RulesReader, key: 'values' | 'extras', scope: FormulaScope): NamedFormula[] {
  const written = rules.within(rules.data[key] ?? {}, key)
  return Object.keys(written.data).map((name) => ({ name, formula: written.formula(name, scope) }))
}

function resolveValues(rules: RulesReader): NamedFormula[] {
  const values = namedFormulas(rules, 'values', 'shot')
  const pending = new Set(values.map(({ name }) => name).filter((name) => !BUILT_IN.has(name)))
  for (const { name, formula } of values) {
    const early = [...namesIn(formula.expr)].find((read) => pending.has(read))
    if (early !== undefined) {
      const message =
        early === name
          ? 'A value cannot read itself.'
          : `Values are worked out in order. Move ${quoted(early)} above this one.`
      rules.context.log.error(formula.place.path, message, Math.max(0, formula.text.indexOf(early)))
    }
    pending.delete(name)
  }
  return values
}

function resolveOutcomes(rules: RulesReader): Outcome[] {
  if (rules.data.outcomes?.length === 0)
    rules.warn(
      'outcomes',
      'With no outcomes every shot misses. Add one, such as { "name": "normal", "chance": 1 }.',
    )
  return rules.each('outcomes').map((outcome) => {
    if (!outcome.word('name')) outcome.error('name', 'An outcome needs a name, such as "critical".')
    outcome.require('chance', 'Give a chance or a condition; 1 takes all that is left.')
    const [chance, multiplier] = [outcome.formula('chance', 'shot'), outcome.formula('multiplier', 'shot', 1)]
    return { name: outcome.data.name ?? '', chance, multiplier }
  })
}

function resolveInitiative(rules: RulesReader): Rules['initiative'] {
  const written = String(rules.data.initiative).trim()
  const choice = INITIATIVES.find((name) => name === written)
  if (choice) return choice
  const { log, vocabulary, names } = rules.context
  const readable = [
    ...(rules.data.initiativeRoll ? ['roll'] : []),
    ...vocabulary.constants,
    ...Object.keys(BUILT_IN_NAMES.effect),
  ]
  if (isFormulaName(written) && !readable.includes(written) && !names.isCustomStat(written)) {
    const advice = log.speller.advise(
      written,
      INITIATIVES,
      `Use ${oneOf(INITIATIVES)}, or a formula such as "self.speed".`,
    )
    rules.error('initiative', `${quoted(written)} is not a way to decide who acts first. ${advice}`)
  }
  return rules.formula('initiative', 'effect')
}

function resolveCounters(rules: RulesReader): Counter[] {
  return Object.entries(rules.data.counters ?? {}).map(([name, written]) => {
    const counter = rules.within({ ...written }, 'counters', name)
    if (RESERVED_STATS.has(name) || name === 'distance') {
      rules.context.log.error(counter.path, `${quoted(name)} is built in. Give the counter another name.`)
    }
    const { follows } = counter.data
    if (follows !== undefined) rules.context.names.checkStat(follows, counter.pathTo('follows'))
    counter.require('max', 'Say how much the counter can hold, such as 5.')
    return {
      name,
      start: counter.formula('start', 'row'),
      max: counter.formula('max', 'row'),
      absorbs: counter.data.absorbs === true,
      ...onlyWritten({
        resets: counter.data.resets,
        follows,
        costRate: counter.optionalFormula('costRate', 'effect') ?? undefined,
      }),
    }
  })
}

function resolveInitiativeRoll(rules: RulesReader): Rules['initiativeRoll'] {
  if (!rules.data.initiativeRoll) return undefined
  const written = rules.within(rules.data.initiativeRoll, 'initiativeRoll')
  const { every = 'battle' } = written.data
  const upTo = written.optionalFormula('upTo', 'effect')
  if (upTo && written.data.dice !== undefined)
    written.error('upTo', 'The roll has dice already. Remove one of the two.')
  if (upTo) return { upTo, every }
  written.require('dice', 'Give the dice, such as "d20".')
  const dice = written.roll('dice')
  return dice && { dice, every }
}

function resolveTypeChart(rules: RulesReader): Rules['typeChart'] {
  if (!rules.data.typeChart) return undefined
  const chart = rules.within(rules.data.typeChart, 'typeChart')
  return new Map(Object.keys(chart.data).map((type) => [type, chart.numbers(type)]))
}

export function resolveRules(context: Context): Rules {
  const rules = new Reader(context.rules, ['rules'], new CellScope(context, 'fixed'))
  checkBareNames(context)
  context.written.rules?.stats?.forEach((name, index) =>
    checkStatName(context, name, ['rules', 'stats', index]),
  )
  return {
    health: rules.formula('health', 'row', 1),
    slots: resolveSlots(rules),
    rolls: resolveRolls(rules),
    values: resolveValues(rules),
    outcomes: resolveOutcomes(rules),
    damage: rules.formula('damage', 'damage'),
    ammoScore: rules.optionalFormula('ammoScore', 'damage'),
    extras: namedFormulas(rules, 'extras', 'damage'),
    initiative: resolveInitiative(rules),
    tempo: rules.formula('tempo', 'effect', 1),
    counters: resolveCounters(rules),
    effects: resolveEffects(rules, 'rules'),
    ...onlyWritten({
      basicSkill: rules.data.basicSkill,
      aim: resolveAim(rules),
      threat: rules.optionalFormula('threat', 'effect') ?? undefined,
      initiativeRoll: resolveInitiativeRoll(rules),
      finalBlow: rules.data.finalBlow,
      choose: rules.data.choose,
      ratingSpan: rules.optionalFormula('ratingSpan', 'level') ?? undefined,
      typeChart: resolveTypeChart(rules),
      statRules: resolveStatRules(rules),
      spread: resolveSpread(rules),
      friendlyShots: rules.data.friendlyShots,
      backToBack: rules.data.backToBack,
      statusChance: rules.optionalFormula('statusChance', 'effect') ?? undefined,
      confusion: resolveConfusion(rules),
      unmodelled: rules.data.unmodelled,
    }),
  }
}
