import { z } from 'zod'
import { aim, moveSchema } from '../schema/effects'
import { flag, names, number, numberMap, rows, text } from '../schema/parts'
import { extras, identity, tier } from '../schema/row-fields'
import { unmodelled } from '../schema/traits'
import type { ListDefinition } from './definition'

const member = z
  .strictObject({
    hero: text('Hero', "The hero's id. A member is a hero or an enemy.", {
      refersTo: 'heroes',
      definesEntry: true,
    }),
    enemy: text('Enemy', "The enemy's id.", { refersTo: 'enemies', definesEntry: true }),
    count: number('Count', 'How many of it there are.', { default: 1, whole: true }),
    back: number('Back', 'How far behind its side it starts.', { default: 0, whole: true }),
    level: number('Level', "Replaces the battle's level for this fighter."),
    weapon: text('Weapon', "Replaces the hero's own.", { refersTo: 'weapons' }),
    armor: names('Armor', "Replaces the hero's own.", { refersTo: 'armor', countsEmpty: true }),
    ammo: text('Ammunition', 'The best against the first enemy, if left out.', { refersTo: 'ammo' }),
    moves: rows(moveSchema, 'Moves', 'Replace its own. Its gear keeps its moves.', { countsEmpty: true }),
    aim,
  })
  .meta({ id: 'member' })

const side = {
  ...identity,
  tier,
  members: rows(member, 'Members', 'Who fights, in listed order.'),
  supplies: numberMap('Supplies', 'What its members share, such as potions. Moves pay with them.', {
    refersTo: 'supplies',
    whole: true,
  }),
  unmodelled,
}

export const parties = {
  label: 'Parties',
  singular: 'party',
  plural: 'parties',
  help: "The player's side of a battle.",
  role: 'subject',
  traits: ['challenger', 'winner'],
  schema: z.strictObject({ ...side, ...extras }),
  madeOf: ['heroes', 'enemies'],
  grid: {
    group: 'Battles',
    tab: 42,
    usual: ['tier', 'members', 'supplies'],
    advice: 'Add a party, and pick its heroes in the inspector.',
  },
  aliases: 'party',
} satisfies ListDefinition

export const encounters = {
  label: 'Encounters',
  singular: 'encounter',
  plural: 'encounters',
  help: 'Enemies that are met together.',
  role: 'subject',
  traits: ['opponent'],
  schema: z.strictObject({
    ...side,
    terrain: text('Terrain', 'Where it is fought. It touches heroes only.', { refersTo: 'terrains' }),
    ...extras,
  }),
  madeOf: ['enemies', 'heroes'],
  grid: {
    group: 'Battles',
    tab: 44,
    usual: ['tier', 'members'],
    advice:
      'Add an encounter, and pick its enemies in the inspector. Pasted members may read “4 × Rat, Wolf”.',
  },
  aliases: 'encounter troops',
} satisfies ListDefinition

const step = z.strictObject({
  encounter: text('Encounter', 'A battle against this encounter.', {
    refersTo: 'encounters',
    definesEntry: true,
  }),
  oneOf: numberMap('One of', 'A battle against one of these encounters, drawn by weight.', {
    refersTo: 'encounters',
    definesEntry: true,
  }),
  times: number('Times', 'How many such battles come in a row.', { default: 1, whole: true }),
  rest: numberMap('Rest', 'By health or counter: the share of the maximum that is regained.', {
    share: true,
    countsEmpty: true,
  }),
  raise: flag('Raise', 'The fallen rest too.'),
})

export const gauntlets = {
  label: 'Gauntlets',
  singular: 'gauntlet',
  plural: 'gauntlets',
  help: 'Battles in a row, with wounds and supplies carried over.',
  role: 'subject',
  traits: ['opponent'],
  schema: z.strictObject({
    ...identity,
    tier,
    steps: rows(step, 'Steps', 'Its battles and rests, in order.'),
    unmodelled,
    ...extras,
  }),
  madeOf: ['encounters'],
  grid: {
    group: 'Battles',
    tab: 46,
    usual: ['tier', 'steps'],
    advice: 'Add a gauntlet, and pick its encounters and rests in the inspector.',
  },
  aliases: 'gauntlet dungeons',
} satisfies ListDefinition
