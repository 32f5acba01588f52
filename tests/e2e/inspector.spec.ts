import { cell, fill, inspector, openTab, paste, saved, sheet, typeInto, typeKeys } from './editors'
import { cellAt, goTo, sweepDone } from './results'
import { SMALL_GAME } from './small-game'
import { expect, test } from './support'

const choose = (page, label, option) =>
  inspector(page).getByRole('combobox', { name: label, exact: true }).last().selectOption({ label: option })

async function pick(page, label, option) {
  await page.getByRole('textbox', { name: label, exact: true }).click()
  await page.getByRole('listbox', { name: 'Suggestions' }).getByRole('option', { name: option }).click()
}

async function addEffect(page, offer) {
  await page.getByRole('button', { name: 'Add effect' }).click()
  await page.getByRole('menuitem', { name: offer }).click()
}

test('a perk is written, given to a weapon, renamed and deleted', async ({ launch }) => {
  const app = await launch({ project: SMALL_GAME })
  const { page } = app
  const matchup = cellAt(page, 'knife', 'wolf')
  await goTo(page, 'Data')
  await sweepDone(page)
  const plain = await matchup.textContent()

  await test.step('builds its effect from menus, fed by the numbers of its text', async () => {
    await openTab(page, 'Perks')
    await typeInto(page, '+ New perk', 'name', 'Jagged')
    await cell(page, 'Jagged').click()
    await fill(page, 'Text', 'Hits have a 40% chance to stun for 2 turns.')
    const numbers = page.getByRole('list', { name: 'Numbers in the text' }).getByRole('listitem')
    await expect(numbers).toHaveText([/Feeds no effect/, /Feeds no effect/])
    await addEffect(page, 'Apply a status')
    await choose(page, 'Status', 'Stun')
    await fill(page, 'Turns', '$2')
    await expect(numbers).toHaveText([/Effect 1 › Chance/, /Effect 1 › Turns/])
    await fill(page, 'Number $1', '35')
    await saved(app, (doc) => doc.perks[0]).toEqual({
      id: 'jagged',
      name: 'Jagged',
      text: 'Hits have a 35% chance to stun for 2 turns.',
      effects: [{ on: 'hit', chance: '$1', apply: 'stun', turns: '$2' }],
    })
    await app.expectAccessible()
  })

  await test.step('warns when a rewording reorders the numbers, and mends the effects', async () => {
    await fill(page, 'Text', 'Stuns for 2 turns on 35% of hits.')
    await expect(page.getByText('moved 35% from $1 to $2')).toBeVisible()
    await page.getByRole('button', { name: 'Update the effects' }).click()
    await saved(app, (doc) => doc.perks[0].effects[0]).toMatchObject({ chance: '$2', turns: '$1' })
  })

  const withPerk = await test.step('is picked for a weapon, and moves its results', async () => {
    await openTab(page, 'Weapons')
    await pick(page, 'Add perk', 'Jagged')
    await expect(matchup).not.toHaveText(plain)
    await sweepDone(page)
    await expect(page.getByRole('list', { name: 'Best matchups' })).toContainText(
      `Wolf${await matchup.textContent()}`,
    )
    return matchup.textContent()
  })

  await test.step('takes its references along under a new id, and moves no result', async () => {
    await inspector(page).getByRole('button', { name: 'Jagged', exact: true }).click()
    await expect(page.getByRole('list', { name: 'Used by' })).toContainText('Knife')
    await typeInto(page, 'Jagged', 'id', 'dazing')
    await saved(app, (doc) => [doc.weapons[0].perks, doc.perks[0].formerIds]).toEqual([
      ['dazing'],
      ['jagged'],
    ])
    await sweepDone(page)
    await expect(matchup).toHaveText(withPerk)
  })

  await test.step('keeps its id from a ready-made perk', async () => {
    await page.getByRole('button', { name: 'Ready-made perks' }).click()
    await typeKeys(page, 'thorns\n')
    await expect(inspector(page).getByRole('heading', { name: 'Thorns' })).toBeVisible()
    await typeInto(page, 'Thorns', 'id', 'dazing')
    await expect(page.getByText('Jagged (row 1) already has this id.')).toBeVisible()
    await page.keyboard.press('Escape')
  })

  await test.step('says what uses it before it is deleted', async () => {
    await cell(page, 'Jagged').click()
    await page.getByRole('button', { name: 'Delete rows' }).click()
    const dialog = page.getByRole('dialog', { name: 'Delete Jagged?' })
    await expect(dialog.getByRole('list', { name: 'Used by' })).toContainText('Knife')
    await dialog.getByRole('button', { name: 'Delete' }).click()
    await saved(app, (doc) => [doc.weapons[0].perks, doc.perks.map(({ id }) => id)]).toEqual([
      undefined,
      ['thorns'],
    ])
    await expect(matchup).toHaveText(plain)
  })
})

test('moves, maps, mastery, tiers and settings need no JSON', async ({ launch }) => {
  const rules = { preset: '2d10', slots: ['head', 'chest'], counters: { poison: { max: 5 } } }
  const enemies = [{ ...SMALL_GAME.enemies[0], helth: 3 }]
  const app = await launch({
    project: { ...SMALL_GAME, rules, enemies, terrains: [{ id: 'bog' }], perks: [{ id: 'keen' }] },
  })
  const { page } = app
  await goTo(page, 'Data')

  await test.step('an enemy’s terrain, resistances, tags and stray fields', async () => {
    await openTab(page, 'Enemies')
    await pick(page, 'Add terrain', 'bog')
    await fill(page, 'Terrain: bog', '3')
    await fill(page, 'Add damage type', 'fire')
    await fill(page, 'Resist: fire', '50%')
    await page.getByRole('button', { name: 'Remove beast' }).click()
    await fill(page, 'Note', 'Hunts in packs')
    await page.getByRole('button', { name: 'Remove the field helth' }).click()
    await saved(app, (doc) => doc.enemies[0]).toEqual({
      ...SMALL_GAME.enemies[0],
      tags: undefined,
      note: 'Hunts in packs',
      hexes: { bog: 3 },
      resist: { fire: 0.5 },
    })
  })

  await test.step('a move that changes a counter, and a problem deep inside it', async () => {
    await page.getByRole('button', { name: 'Add move' }).click()
    const move = page.getByRole('group', { name: 'move 1' })
    await move.getByRole('switch', { name: 'Continues' }).click()
    await addEffect(page, 'Change health, distance or a counter')
    await choose(page, 'When', 'On using a move')
    await choose(page, 'Change', 'poison')
    await choose(page, 'Whose', 'The foe’s')
    await fill(page, 'By', 'trun')
    await app.expectAccessible()
    await openTab(page, 'Armor')
    await page.getByRole('tab', { name: 'Problems' }).click()
    await page.getByRole('button', { name: /Moves 1 › Effects 1 › By/ }).click()
    await expect(page.getByRole('textbox', { name: 'By', exact: true })).toBeFocused()
    await typeKeys(page, '2\n')
    await saved(app, (doc) => doc.enemies[0].moves).toEqual([
      { id: 'move', continues: true, effects: [{ on: 'use', change: 'poison', who: 'foe', by: 2 }] },
    ])
    await page.getByRole('button', { name: 'Ready-made moves' }).click()
    await typeKeys(page, 'potion\n')
    await page.getByRole('button', { name: 'Move move 2 up' }).click()
    await saved(app, (doc) => doc.enemies[0].moves.map(({ shots }) => shots)).toEqual([0, undefined])
  })

  await test.step('a class’s mastery and perks, and a terrain’s bonus for it', async () => {
    await openTab(page, 'Weapon classes')
    await typeInto(page, '+ New weapon class', 'name', 'Blades')
    await cell(page, 'Blades').click()
    await page.getByRole('button', { name: 'Add mastery level' }).click()
    await fill(page, 'Max damage of mastery level 1', '2')
    await page.getByRole('button', { name: 'Add unlock' }).click()
    await openTab(page, 'Terrains')
    await typeInto(page, 'bog', 'damageBonus', 'blades: -10%')
    await saved(app, (doc) => [doc.weaponClasses, doc.terrains]).toEqual([
      [
        {
          id: 'blades',
          name: 'Blades',
          mastery: [{ level: 1, maxDamage: 2 }],
          perks: [{ level: 1, perk: 'keen' }],
        },
      ],
      [{ id: 'bog', damageBonus: { blades: -0.1 } }],
    ])
  })

  await test.step('a tier’s number takes its rows along', async () => {
    await openTab(page, 'Tiers')
    await typeInto(page, 'Depths', 'tier', '5')
    await saved(app, (doc) => [doc.tiers[1].tier, doc.weapons[3].tier]).toEqual([5, 5])
    await cell(page, 'Depths').click()
    await fill(page, 'Tier', 'deep')
    await expect(inspector(page)).toContainText('A tier is a whole number from 1.')
    await expect(sheet(page).getByRole('rowheader')).toHaveText(['Tier 1', 'Depths', '+ New tier'])
  })

  await test.step('the name, thresholds and progression', async () => {
    await openTab(page, 'Game')
    await fill(page, 'Name', 'Boglands')
    await fill(page, 'Far behind', '30%')
    await page.getByRole('button', { name: 'Add level' }).click()
    await page.getByRole('textbox', { name: 'Mastery XP of level 1' }).click()
    await paste(app, '0\t0\n100\t40\n250\t90')
    await saved(app, (doc) => doc).toMatchObject({
      name: 'Boglands',
      verdicts: { farBehind: 0.3 },
      progression: { masteryXp: [0, 100, 250], specialisationXp: [0, 40, 90] },
    })
    await app.expectAccessible()
  })
})
