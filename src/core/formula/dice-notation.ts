/** Reads one group of dice, such as `4d6kh3`, and checks a roll's groups against the limits. */
import { faceChances, facesOf, isPlain, type DiceGroup } from './dice-group'
import { FormulaError } from './tokens'

const MAX_DICE = 100
const MAX_SIDES = 1000
/** Dice that are not just added up take far more work to table exactly. */
const MAX_SPECIAL_DICE = 50
const MAX_SPECIAL_SIDES = 100
const MAX_KEPT = 20

const SUFFIX = /(kh|kl|k|dh|dl|ro|rr|r|!!|!)([<>]=?|=)?(\d*)/y
const KNOWN =
  'After dice, write kh3 or kl1 to keep the highest or lowest, dl1 or dh1 to drop them, ro1 to reroll a 1 once, rr1 to reroll it until it is gone, or ! to explode.'

interface Suffix {
  readonly word: string
  readonly sign: string
  readonly digits: string
}

function suffixesIn(text: string): Suffix[] {
  const suffixes: Suffix[] = []
  for (let offset = 0; offset < text.length; offset = SUFFIX.lastIndex) {
    SUFFIX.lastIndex = offset
    const match = SUFFIX.exec(text)
    if (!match) throw new FormulaError(`Dice cannot be followed by "${text.slice(offset)}". ${KNOWN}`)
    suffixes.push({ word: match[1], sign: match[2] ?? '', digits: match[3] })
  }
  return suffixes
}

function withKeep(group: DiceGroup, { word, sign, digits }: Suffix): DiceGroup {
  const thrown = Math.abs(group.count)
  const drops = word.startsWith('d')
  const count = drops ? thrown - Number(digits || 1) : Number(digits || 1)
  if (sign || group.keep) throw new FormulaError('Keep or drop dice once, by their number, as in "4d6kh3".')
  if (count < 1) throw new FormulaError('This leaves no die to count. Keep at least one, as in "2d20kh1".')
  if (count > thrown)
    throw new FormulaError(`This keeps ${count} dice of ${thrown}. Throw more, or keep fewer.`)
  return count === thrown
    ? group
    : { ...group, keep: { highest: drops ? word === 'dl' : word !== 'kl', count } }
}

function withReroll(group: DiceGroup, { word, sign, digits }: Suffix): DiceGroup {
  const named = Number(digits || facesOf(group)[0])
  if (word === 'r') {
    throw new FormulaError(
      `"r" means once in some tools, and again and again in others. Write "ro${sign}${digits || 1}" to reroll once, or "rr${sign}${digits || 1}" to reroll until the die shows another face.`,
    )
  }
  if (sign === '<' || sign === '>') {
    throw new FormulaError(
      `"${sign}${named}" takes in the ${named} in some tools and not in others. Write "${word}${sign}=${named}" to reroll it too, or "${word}${sign}=${named + (sign === '<' ? -1 : 1)}" not to.`,
    )
  }
  const once = word === 'ro'
  if (group.reroll && group.reroll.once !== once)
    throw new FormulaError('Use "ro" or "rr" on these dice, not both.')
  const isNamed = (face: number): boolean =>
    sign === '<=' ? face <= named : sign === '>=' ? face >= named : face === named
  if (!facesOf(group).some(isNamed))
    throw new FormulaError(`These dice never show ${sign}${named}. Reroll a face that they have.`)
  const faces = facesOf(group).filter((face) => isNamed(face) || group.reroll?.faces.includes(face))
  if (faces.length === group.sides)
    throw new FormulaError('This rerolls every face. Leave at least one that stands.')
  return { ...group, reroll: { once, faces } }
}

function withExplosion(group: DiceGroup, { sign, digits }: Suffix): DiceGroup {
  const isOnHighest = digits ? Number(digits) === group.sides && !sign.startsWith('<') : !sign
  if (!isOnHighest)
    throw new FormulaError('Dice explode on their highest face only. Write "!" alone, as in "1d6!".')
  return { ...group, explodes: true }
}

/** `sides` is digits, `%` or `f`, and `suffix` is all that follows it, in lower case. */
export function readGroup(count: number, sides: string, suffix: string): DiceGroup {
  const bare: DiceGroup =
    sides === 'f' ? { count, sides: 3, isFudge: true } : { count, sides: sides === '%' ? 100 : Number(sides) }
  if (count === 0)
    throw new FormulaError('A roll needs at least one die, as in "1d6". For no damage write 0.')
  if (bare.sides < 1) throw new FormulaError('A die needs at least one side, as in "1d6".')
  if (bare.sides > MAX_SIDES)
    throw new FormulaError('A die can have 1,000 sides at most. Write a range, such as "1-5000".')
  const suffixes = suffixesIn(suffix)
  if (suffixes.length > 0 && bare.sides > MAX_SPECIAL_SIDES) {
    throw new FormulaError(
      `Dice that are kept, rerolled or exploded can have ${MAX_SPECIAL_SIDES} sides at most. Use smaller dice.`,
    )
  }
  const group = suffixes.reduce((soFar, next) => {
    if (next.word.startsWith('!')) return withExplosion(soFar, next)
    return next.word.startsWith('r') ? withReroll(soFar, next) : withKeep(soFar, next)
  }, bare)
  if (group.isFudge && (group.reroll || group.explodes))
    throw new FormulaError('Fudge dice can be kept or dropped, but not rerolled or exploded.')
  if (group.explodes && faceChances(group).at(-1)! > 0.5)
    throw new FormulaError('A die can explode on half of its throws at most. Give it more sides.')
  if (group.keep && suffixes.some(({ word }) => word === '!')) {
    throw new FormulaError(
      'With "!", tools differ on whether an extra throw is a die of its own to keep. Write "!!", which adds it to the die that exploded.',
    )
  }
  return group
}

export function checkDiceLimits(groups: readonly DiceGroup[]): void {
  const diceIn = (some: readonly DiceGroup[]): number =>
    some.reduce((total, { count }) => total + Math.abs(count), 0)
  if (diceIn(groups) > MAX_DICE)
    throw new FormulaError(
      `A roll can have ${MAX_DICE} dice at most. Use fewer and add a number, or write a range.`,
    )
  if (
    diceIn(groups.filter((group) => !isPlain(group) && (!group.isFudge || group.keep))) > MAX_SPECIAL_DICE
  ) {
    throw new FormulaError(
      `A roll can have ${MAX_SPECIAL_DICE} dice at most that are kept, rerolled or exploded. Use fewer, and add plain dice or a number.`,
    )
  }
  if (groups.reduce((total, { keep }) => total + (keep?.count ?? 0), 0) > MAX_KEPT)
    throw new FormulaError(
      `A roll can keep ${MAX_KEPT} dice at most. Keep fewer, and add plain dice or a number.`,
    )
}
