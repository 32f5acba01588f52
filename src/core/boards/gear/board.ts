import { DUEL_MEASURES } from '../../measures'
import { capitalized } from '../../wording/capitals'
import type { Board, Choice, ColumnTrait } from '../board'
import { highest } from '../contest'
import { figureOf, GEAR, isRanked, loadoutFor, pieceFigureOf, piecesOf, ranked, wearing } from './detail'
import type { ArmorChoice, GearDetail, GearSummary } from './detail'
import { ammunition, armorPieces, summarize } from './extras'

const armorSets: Choice<GearDetail> = {
  list: 'armorClasses',
  subject: {
    definite: (name) => `The ${name} set`,
    indefinite: (name) => `A full ${name} set`,
    bare: (name) => `${name} armor`,
  },
  madeOf: 'armor',
  entry: 'Its best full set',
  whenEmpty: 'Give a class a piece for every slot to have its set judged.',
  entries: ({ detail }, measure) =>
    detail.sets.map((set) => {
      const { value, standardError } = figureOf(set, ranked(measure))
      return { id: set.armorClass, value, standardError }
    }),
  variantWith: (armorClass): ArmorChoice => ({ kind: 'class', armorClass }),
  without: ({ detail: { bestMixed } }, measure) => bestMixed && figureOf(bestMixed, ranked(measure)),
}

export const MIXING = 'mixingBeatsSet'

const mixing: ColumnTrait<GearDetail> = {
  id: MIXING,
  label: "Mixed armor's lead over the best set",
  heading: 'Mixing beats a set',
  badge: {
    label: 'Mixing beats sets',
    tone: 'accent',
    help: 'Mixed armor does clearly better than any full set.',
  },
  gained: 'is now best fought in mixed armor',
  lost: 'is no longer best fought in mixed armor',
  sentence: (enemies) => `Mixing armor classes beats every full set against ${enemies}.`,
  sides(column, measure) {
    const sets = column.flatMap((solution) => armorSets.entries(solution, measure))
    const mixed = column.flatMap((solution) => armorSets.without(solution, measure) ?? [])
    return sets.length > 0 && mixed.length > 0 ? [highest(mixed), highest(sets)] : null
  },
}

export const gearBoard: Board<GearDetail, GearSummary> = {
  id: GEAR,
  rows: 'weapons',
  columns: 'enemies',
  measures: DUEL_MEASURES,
  usualVariant: { kind: 'best' },
  variants: [{ kind: 'best' }, { kind: 'average' }, { kind: 'worst' }],
  equipment: 'armor',
  broadestVariant: { kind: 'average' },
  choices: [armorSets],
  traits: [mixing],
  picks: armorPieces,
  rowParts: ['ammo'],
  extras: [armorPieces, ammunition],
  exported: [
    {
      title: 'Best armor',
      value: ({ detail }, nameOf) => detail.best.armor.map((id) => nameOf('armor', id)).join(', '),
    },
    { title: 'Ammunition', value: ({ detail }, nameOf) => detail.ammo && nameOf('ammo', detail.ammo) },
  ],
  fights: ({ detail }) => detail.fights,
  summarize,

  goalVariant: ({ armorClass, wearing: kind = 'best' }, nameOf) =>
    armorClass === undefined
      ? { variant: { kind }, text: `${kind} armor` }
      : { variant: { kind: 'class', armorClass }, text: `a ${nameOf('armorClasses', armorClass)} set` },

  describe(choice: ArmorChoice, nameOf) {
    if (choice.kind === 'class') return `a full ${nameOf('armorClasses', choice.armorClass)} set`
    if (choice.kind === 'pieces')
      return choice.armor.map((id) => nameOf('armor', id)).join(', ') || 'no armor'
    return choice.kind === 'average' ? 'average armor' : `the ${choice.kind} armor`
  },

  label(choice: ArmorChoice, nameOf) {
    if (choice.kind === 'class') return `Full set: ${nameOf('armorClasses', choice.armorClass)}`
    if (choice.kind === 'pieces')
      return choice.armor.map((id) => nameOf('armor', id)).join(', ') || 'No armor'
    return `${capitalized(choice.kind)} armor`
  },

  withIds(choice: ArmorChoice, idOf): ArmorChoice {
    if (choice.kind === 'class') return { ...choice, armorClass: idOf('armorClasses', choice.armorClass) }
    return choice.kind === 'pieces' ? wearing(choice.armor.map((id) => idOf('armor', id))) : choice
  },

  facts(solution, { variant }, nameOf) {
    const [armor, ammo] = [piecesOf(variant), solution?.detail.ammo]
    const facts: [string, string][] = []
    if (armor) facts.push(['Armor', armor.map((id) => nameOf('armor', id)).join(', ') || 'None'])
    if (ammo) facts.push(['Ammunition', nameOf('ammo', ammo)])
    return facts
  },

  read({ detail, measures }, measure, choice: ArmorChoice) {
    if (choice.kind === 'pieces') return undefined
    if (choice.kind === 'average') return isRanked(measure) ? figureOf(detail.average, measure) : undefined
    const loadout = loadoutFor(detail, choice)
    if (!loadout) return null
    const ofBest = choice.kind === 'best' ? measures[measure] : undefined
    const figure = isRanked(measure) ? figureOf(loadout, measure) : ofBest
    return figure && { ...figure, variant: wearing(loadout.armor) }
  },

  readWith({ detail }, measure, { list, id }) {
    if (list !== 'armorClasses' && list !== 'armor') return undefined
    if (!isRanked(measure)) return null
    if (list === 'armorClasses') {
      const set = loadoutFor(detail, { kind: 'class', armorClass: id })
      return set ? figureOf(set, measure) : null
    }
    const piece = detail.pieces.find((one) => one.id === id)
    return piece ? { ...figureOf(detail.best, measure), value: pieceFigureOf(piece, measure).best } : null
  },
}
