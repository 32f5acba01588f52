import { runInNewContext } from 'node:vm'
import { expect, test } from 'vitest'
import { evaluate } from '../../../src/core/formula/evaluate'
import { link } from '../../../src/core/formula/link'
import { fromFloat, toFloat } from '../../../src/core/formula/num'
import { parseFormula } from '../../../src/core/formula/parse'
import { scriptOf } from '../../../src/core/games/rpg-maker/script/write'
import { resolveProject } from '../../../src/core/project/resolve'
import { documentOf, edited, rowOf } from './support'

const gameWith = (formula) => edited(({ Skills }) => (Skills[4].damage.formula = formula))
const skillWith = (formula) => rowOf(gameWith(formula), 'skills', 'skill-4')

const READABLE = [
  ['a.atk * 4 - b.def * 2', 'attacker.atk * 4 - target.def * 2'],
  ['(a.atk*4 - b.def*2)*0.9;', '(attacker.atk * 4 - target.def * 2) * 0.9'],
  ['a.atk - (b.def - 3) - -a.luk', 'attacker.atk - (target.def - 3) - -attacker.luk'],
  [
    'b.hp < b.mhp / 2 ? 9 : Math.max(1, a.tp)',
    'if(target.health < target.maxHealth / 2, 9, max(1, attacker.tp))',
  ],
  [
    'b.isStateAffected(3) && !a.isStateAffected(4) ? 2 : 1',
    'if(target.status.[state-3] and not attacker.status.[state-4], 2, 1)',
  ],
  ['Math.pow(a.mat, 2) / (a.mat + b.mdf)', 'attacker.mat ^ 2 / (attacker.mat + target.mdf)'],
  ['100 / b.mp', 'if(target.mp == 0, 0, 100 / target.mp)'],
  ['100 * (1 - a.hpRate())', '100 * (1 - attacker.health / attacker.maxHealth)'],
  ['a.tp % 7 || 5', 'if(mod(attacker.tp, 7), mod(attacker.tp, 7), 5)'],
  [
    'var d = a.atk * 2; if (b.hp === 1) d += 5; d',
    'if(target.health == 1, attacker.atk * 2 + 5, attacker.atk * 2)',
  ],
  [
    'if (a.isActor()) { 10 } else { b.buff(2) }',
    'if(attacker.actor, 10, target.status.[buff-atk] - target.status.[debuff-atk])',
  ],
  ['', '0'],
  ['var d = 1; b.hp > 5 ? d = 2 : d = 3; d', 'if(target.health > 5, 2, 3)'],
  ['var d = 1; b.hp > 5 && (d += 2); d', 'if(target.health > 5, 1 + 2, 1)'],
  ['Math.sqrt(a.atk) + Math.pow(a.mat, 1.5)', 'sqrt(attacker.atk) + attacker.mat ^ 1.5'],
  ['Math.sqrt(a.atk - 9) + 5', 'if(attacker.atk - 9 >= 0, sqrt(attacker.atk - 9) + 5, 0)'],
  ['b.level % 5 == 0 ? 999 : 1', 'if(target.actor and mod(target.level, 5) == 0, 999, 1)'],
]

test.each(READABLE)('%s reads as a formula, and back', (script, formula) => {
  const game = gameWith(script)
  expect(rowOf(game, 'skills', 'skill-4').power).toBe(formula)
  expect(game.unmodelled).toEqual([])
  expect(resolveProject(documentOf(game)).problems.filter(({ list }) => list !== 'statuses')).toEqual([])
  expect(skillWith(scriptOf(formula))).not.toHaveProperty('unmodelled')
})

test.each([
  ['attacker.atk * 4 - target.def * 2', 'a.atk * 4 - b.def * 2'],
  [
    '2 * if(target.health < 50% * target.maxHealth, 3, attacker.mat ^ 2)',
    '2 * (b.hp < 0.5 * b.mhp ? 3 : Math.pow(a.mat, 2))',
  ],
  ['10 * (attacker.tp and not target.status.[state-3])', '10 * (!!a.tp && !b.isStateAffected(3))'],
])('%s is written as JavaScript', (formula, script) => expect(scriptOf(formula)).toBe(script))

test('a formula that reads the level of an enemy, which has none, deals nothing', () => {
  const game = gameWith('a.level * 10')
  expect(rowOf(game, 'enemies', 'enemy-2').moves[1]).toMatchObject({ skill: 'skill-4', power: 0 })
  expect(skillWith('5 + b.level').power).toBe('if(target.actor, 5 + target.level, 0)')
  expect(gameWith('a.level > 3 ? 1 : 2').unmodelled[0].reason).toContain('reads a level')
})

test.each([
  'Math.pow(a.atk - b.def, 1.5) + 9',
  'Math.pow(a.atk - b.def, 1 / 3) + Math.pow(a.atk - b.def, a.atk / a.atk)',
  'Math.max(3, Math.sqrt(a.atk - b.def))',
  '40 + Math.log(a.atk - b.def)',
  '(Math.sqrt(a.atk - b.def) || 4) + (Math.sqrt(a.atk - b.def) | 0)',
  '(a.atk - b.def) % 7 + 10',
  'b.level % 5 == 0 ? 999 : 1',
  'b.level != 10 ? 2 : 1',
  '1 + (a.atk > 10 ? a.atk / b.level : 3)',
  '1 + (a.atk > 10 ? 3 : -b.level)',
  '!b.level ? 7 : b.level * 2 + 100 / b.def',
  'var d = 5; if (a.atk > 10) d += b.level; a.atk > 10 || (d *= 2); d',
])('%s deals what it does in the game, and again once written back', (script) => {
  const { power, unmodelled } = skillWith(script)
  expect(unmodelled).toBeUndefined()
  const glossary = { constant: () => undefined, curve: () => undefined, checkName: () => undefined }
  for (const text of [power, skillWith(scriptOf(power)).power])
    for (const atk of [4, 30])
      for (const level of [undefined, 10]) {
        const values = { atk, def: 14, level: level ?? 0, actor: level ? 1 : 0 }
        const formula = { text, expr: link(parseFormula(text), glossary), place: { path: [] } }
        const ours = toFloat(evaluate(formula, (name) => fromFloat(values[name.split('.')[1]])))
        const theirs = runInNewContext(script, { a: { atk }, b: { def: 14, level } })
        expect(Math.max(0, ours)).toBeCloseTo(Math.max(0, theirs) || 0, 9)
      }
})

test('a random amount that is added becomes a roll', () => {
  expect(skillWith('a.atk + Math.randomInt(10)')).toMatchObject({ power: 'attacker.atk', damage: '0-9' })
})

test.each([
  ['a.addState(3); a.atk', 'attacker.atk', 'a.addState(3) is not run'],
  ['v[5] + 20', '0 + 20', 'v[5] counts as 0'],
  ['a.atk * (1 + Math.random())', 'attacker.atk * (1 + 0.5)', 'counts as its mean'],
  ['while (true) {} 5', '5', 'is not run'],
  ['a.constructor', '0', 'counts as 0'],
  ['a.atk *', '0', 'not valid JavaScript'],
  [`var x = a.atk; ${'x = x * x; '.repeat(60)} x`, '0', 'too long'],
  [`var x = 1; ${'if (b.hp) {x} else x = x; '.repeat(20)}${'if (x) x += 1; '.repeat(60)} x`, '0', 'too long'],
])('what a formula cannot say is listed: %#', (script, power, reason) => {
  const game = gameWith(script)
  expect(rowOf(game, 'skills', 'skill-4')).toMatchObject({
    power,
    unmodelled: [expect.stringContaining(reason)],
  })
  expect(game.origins.filter(({ id, form }) => id === 'skill-4' && form === 'script')).toEqual([])
})
