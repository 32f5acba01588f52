import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { toFloat } from '../../../src/core/formula/num'
import { resolveProject } from '../../../src/core/project/resolve'
import { errorsOf, game, tiersOf, weapon } from '../project/support'

const holding = (accuracy, constants = {}) => ({
  rules: { constants },
  tiers: [{ tier: 1, level: 3 }],
  weapons: [weapon({ accuracy })],
})
const valueOf = (text, constants) => toFloat(tiersOf(holding(text, constants))[0].weapons[0].accuracy)
const faultIn = (text, constants) => errorsOf(game(holding(text, constants)))[0]

describe('arithmetic', () => {
  test.each([
    ['1 + 2 * 3', 7],
    ['10 - 4 - 3', 3],
    ['12 / 3 / 2', 2],
    ['-2 ^ 2', -4],
    ['2 ^ 3 ^ 2', 512],
    ['2 ^ -1', 0.5],
    ['15%', 0.15],
    ['15 % * 200', 30],
    ['.5 + 1.', 1.5],
    ['1e3', 1000],
    ['+3', 3],
    ['3 × 4 − 2', 10],
    ['floor(45 * 1.4)', 63],
    ['floor(1 / 3 * 3)', 1],
    ['0.1 + 0.2 == 0.3', 1],
    ['round(2.5)', 3],
    ['round(-2.5)', -3],
    ['trunc(-2.7)', -2],
    ['ceil(-2.7)', -2],
    ['abs(-2)', 2],
    ['sqrt(16) + exp(0) + ln(1)', 5],
    ['clamp(9, 1, 5)', 5],
    ['min(3, 1, 2) + max(3, 1)', 4],
    ['not 1 == 2', 1],
    ['1 or 0 and 0', 1],
    ['not 0 and 0', 0],
    ['1 + 1 != 2', 0],
    ['(1 < 2) < 3', 1],
    ['if(1, 2, 1 / 0)', 2],
    ['0 and 1 / 0', 0],
    ['1 or 1 / 0', 1],
    ['10-level', 7],
    [`${'('.repeat(64)}1${')'.repeat(64)}`, 1],
    [`1${'+1'.repeat(999)}`, 1000],
  ])('%s', (text, value) => expect(valueOf(text)).toBe(value))
})

describe('faults name their place in the formula', () => {
  test.each([
    ['1 +', 3, 'stops short'],
    ['2 * (1 + 3', 4, 'never closed'],
    ['1 + 2)', 5, 'closes nothing'],
    ['1 < 2 < 3', 6, 'do not chain'],
    ['level = 3', 6, 'write =='],
    ['1,5', 1, 'decimals as 1.5'],
    ['2 level', 2, 'sign such as'],
    ['* 2', 0, 'missing before'],
    ['1d6', 1, 'cannot roll dice'],
    ['1 + levle', 4, 'Did you mean "level"?'],
    ['flor(2)', 0, 'Did you mean "floor"?'],
    ['floor', 0, 'is a function'],
    ['clamp(1, 2)', 0, 'too few'],
    ['abs(1, 2)', 0, 'too many'],
    ['4 / (level - 3)', 2, 'division by zero'],
    ['9 ^ 9 ^ 9', 2, 'not a finite'],
    ['sqrt(-1)', 0, 'not a finite'],
    ['1e999', 0, 'too large'],
    ['__proto__', 0, 'not a known name'],
    ['constructor(1)', 0, 'no function or curve'],
    ['$1', 0, 'text of a perk'],
    [`${'('.repeat(65)}1${')'.repeat(65)}`, 65, '64 deep'],
    [`${'-'.repeat(1500)}1`, 65, '64 deep'],
    [`1${'+1'.repeat(1000)}`, 2000, '2,000 characters'],
  ])('%s', (text, offset, words) => {
    expect(faultIn(text)).toMatchObject({ list: 'weapons', row: 1, id: 'knife', field: 'accuracy', offset })
    expect(faultIn(text).message).toContain(words)
  })
})

describe('constants', () => {
  const chain = (count, step, last) =>
    Object.fromEntries(
      Array.from({ length: count + 1 }, (_, i) => [`c${i}`, i === count ? last : step(`c${i + 1}`)]),
    )

  test('read each other and the level', () => expect(valueOf('p + 1', { p: 'q * level', q: 1.5 })).toBe(5.5))

  test('fail at the spot that uses them', () => {
    expect(faultIn('1 + p', { p: '10000 / (level - 3)' })).toMatchObject({ list: 'weapons', offset: 4 })
  })

  test('cannot form a circle', () =>
    expect(faultIn('p', { p: 'q', q: 'p + 1' }).message).toContain('p → q → p'))

  test('cannot grow exponentially', () => {
    expect(
      faultIn(
        'c0',
        chain(40, (next) => `${next} + ${next}`, 'level'),
      ).message,
    ).toContain('4,000 parts')
  })

  test('cannot exhaust the stack', () => {
    expect(
      valueOf(
        'c0',
        chain(60, (next) => next + '+1'.repeat(990), 0),
      ),
    ).toBe(59_400)
    expect(
      faultIn(
        'c0',
        chain(5000, (next) => next, 0),
      ).message,
    ).toContain('64 deep')
  })
})

test('any text gives a number or a problem in its own cell', () => {
  const word = fc.constantFrom(
    ...'1 0 9 .5 15% 1e308 level self.x self. $1 ( ) ( ) , + - * / ^ ^ < == and not if max ln d6 2d __proto__ é # \ud800'.split(
      ' ',
    ),
  )
  const text = fc.oneof(
    fc.array(word, { maxLength: 9 }).map((words) => words.join(' ')),
    fc.array(word).map((words) => words.join('')),
    fc.string(),
  )
  fc.assert(
    fc.property(text, fc.constantFrom('accuracy', 'damage', 'shots'), (formula, field) => {
      const { project, problems } = resolveProject(game({ weapons: [weapon({ [field]: formula })] }))
      const errors = problems.filter(({ severity }) => severity === 'error')
      expect(errors.map((error) => error.field)).toEqual(project.tiers[0].weapons.length ? [] : [field])
      expect(errors[0]?.offset ?? 0).toBeLessThanOrEqual(formula.length)
    }),
    { seed: 1, numRuns: 1000 },
  )
})
