export const AWKWARD_NAME = '<b>Épée</b> & {a|b}'

/** Three weapons, three enemies and two armor classes, with a second tier that has no enemies. */
export const SMALL_GAME = {
  format: 1,
  name: 'Small game',
  rules: { preset: '2d10', slots: ['head', 'chest'] },
  tiers: [{ tier: 1 }, { tier: 2, name: 'Depths' }],
  weapons: [
    { id: 'knife', name: 'Knife', class: 'blades', accuracy: 1, damage: '5-9' },
    { id: 'epee', name: AWKWARD_NAME, class: 'blades', accuracy: 2, damage: '9-14' },
    { id: 'club', name: 'Club', class: 'blunt', damage: '2-4' },
    { id: 'pike', name: 'Pike', tier: 2, damage: '9-14' },
  ],
  armor: [
    { id: 'cap', name: 'Cap', class: 'light', slot: 'head', rating: 0 },
    { id: 'vest', name: 'Vest', class: 'light', slot: 'chest', rating: 1 },
    { id: 'helm', name: 'Helm', class: 'heavy', slot: 'head', rating: 1 },
    { id: 'plate', name: 'Plate', class: 'heavy', slot: 'chest', rating: 2 },
  ],
  enemies: [
    { id: 'wolf', name: 'Wolf', tags: ['beast'], health: 55, damage: '9-15' },
    { id: 'bear', name: 'Bear', tags: ['beast'], health: 90, damage: '11-17' },
    { id: 'bandit', name: 'Bandit', health: 70, damage: '9-16' },
  ],
}
