/** Headers that mean one thing in one game and another in the next: told by their neighbours, or else asked. */
import type { ListName } from '../../project/fields'
import { looksNumeric } from '../cells/read-cell'
import type { Cell } from '../table'
import { DAMAGE_ENDS, isTarget } from '../targets'
import { plainName } from './aliases'
import type { ProjectNames } from './project-names'
import type { Answer, Doubt, Question } from './reading-types'
import { numericShare } from './recognise'

export interface OpenColumn {
  readonly index: number
  readonly header: string
  readonly cells: readonly Cell[]
}

export interface Meanings {
  readonly targets: ReadonlyMap<number, string>
  readonly questions: readonly Question[]
  readonly notes: readonly Doubt[]
}

const ATTACK =
  /^(?:base|phys(?:ical)?|p)?(?:atk|att|attack|attackpower|atkpower|power|pow|pwr|offense)$|^攻[撃击]力?$/
const DEFENSE = /^(?:base|phys(?:ical)?|p)?(?:def|dfn|defen[sc]e)$|^防[御禦]力?$/
/** In tabletop games an armor class starts here, and damage reduction seldom gets so far. */
const MIN_ARMOR_CLASS = 10

export function isAttackName(header: string): boolean {
  return ATTACK.test(plainName(header))
}

export function isLooseName(header: string): boolean {
  return ATTACK.test(plainName(header)) || DEFENSE.test(plainName(header))
}

export function meaningAnswer(label: string, column: number, as: string | null): Answer {
  return { label, choices: { columns: [{ column, as }] } }
}

/** `columns` are those that nobody has mapped, and `plain` gives the fields whose columns are not in doubt. */
export function settleMeanings(
  list: ListName,
  columns: readonly OpenColumn[],
  plain: ReadonlyMap<string, number>,
  names: ProjectNames,
): Meanings {
  const targets = new Map<number, string>()
  const questions: Question[] = []
  const notes: Doubt[] = []
  const isFree = (target: string): boolean => isTarget(list, target) && !plain.has(target)
  const isOwnStat = ({ header, index }: OpenColumn): boolean =>
    names.useOf(names.statTarget(header, index)) !== undefined
  const named = (pattern: RegExp): OpenColumn | undefined =>
    columns.find(
      ({ header, cells }) =>
        pattern.test(plainName(header)) && (cells.length === 0 || numericShare(cells, 'damage') >= 0.5),
    )
  const askDefense = ({ index, header }: OpenColumn): void => {
    questions.push({
      about: 'meaning',
      column: index,
      message: `The meaning of column "${header}" is in doubt. It could take damage off each hit, or make hits miss.`,
      answers: [
        meaningAnswer('It reduces damage (Rating)', index, 'rating'),
        meaningAnswer('It makes attacks miss (Defense)', index, 'defense'),
        meaningAnswer('Leave the column out', index, null),
      ],
    })
  }

  const attack = named(ATTACK)
  const isSigned = attack?.cells.some(({ text }) => text.trim().startsWith('+')) ?? false
  // At the tabletop, an attack of +4 is a bonus to hit even where the table gives no damage.
  const lacksDamage = isFree('damage') && DAMAGE_ENDS.some(isFree) && !(isSigned && names.rollsD20)
  if (attack && lacksDamage) targets.set(attack.index, 'damage')
  else if (attack && !isOwnStat(attack) && isFree('accuracy')) {
    const isBonus = isSigned && attack.cells.every((cell) => looksNumeric(cell, 'number'))
    if (isBonus) targets.set(attack.index, 'accuracy')
    else if (attack.cells.length > 0)
      notes.push({
        column: attack.index,
        message: `Column "${attack.header}" is kept as a custom stat, which no rule reads. If it is a bonus to hit, map it to accuracy.`,
      })
  }

  const defense = named(DEFENSE)
  const [canEvade, canSoak] = [names.useOf('defense') !== undefined, names.useOf('rating') !== undefined]
  if (defense) {
    const isSpelledOut = /^defen[sc]e$/.test(plainName(defense.header))
    const isPaired = attack !== undefined && lacksDamage && canSoak
    if (!isSpelledOut && isOwnStat(defense))
      targets.set(defense.index, names.statTarget(defense.header, defense.index))
    else if (
      isFree('rating') &&
      (isPaired || (!isSpelledOut && (!isFree('defense') || (canSoak && !canEvade))))
    ) {
      targets.set(defense.index, 'rating')
      if (isSpelledOut)
        notes.push({
          column: defense.index,
          message: `Beside "${attack?.header}", column "${defense.header}" is read as the rating, which reduces damage. If it makes attacks miss, map it to defense.`,
        })
    } else if (
      isSpelledOut &&
      isFree('rating') &&
      canSoak &&
      columns.some(({ index }) => plain.get('defense') === index)
    ) {
      askDefense(defense)
    } else if (isFree('defense')) {
      if (
        !isSpelledOut &&
        isFree('rating') &&
        canSoak &&
        defense.cells.some(({ text }) => Number(text) !== 0)
      )
        askDefense(defense)
      targets.set(defense.index, 'defense')
    }
  }

  const armor = columns.find(
    ({ index, header }) => plain.get('rating') === index && plainName(header) === 'armor',
  )
  const isArmorClass =
    armor?.cells.length && armor.cells.every(({ text }) => parseInt(text) >= MIN_ARMOR_CLASS)
  if (armor && isArmorClass && !defense && isFree('defense') && names.rollsD20) askDefense(armor)
  return { targets, questions, notes }
}
