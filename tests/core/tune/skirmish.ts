/** The maul is dominant and the stick is useless. Every fight is short, so tests can solve thousands. */
export const skirmish = (parts = {}) => ({
  format: 1,
  rules: { preset: '2d10', health: 20, slots: ['chest'] },
  weapons: [
    { id: 'maul', name: 'Maul', class: 'blunt', tags: ['heavy'], damage: '8-11' },
    { id: 'sword', name: 'Sword', class: 'blades', accuracy: 1, damage: '5-8' },
    { id: 'stick', name: 'Stick', class: 'blunt', damage: '2-4' },
  ],
  armor: [{ id: 'vest', slot: 'chest', class: 'light', rating: 1 }],
  enemies: [
    { id: 'wolf', name: 'Wolf', health: 18, damage: '5-8' },
    { id: 'ogre', name: 'Ogre', tags: ['boss'], health: 30, damage: '6-9' },
  ],
  ...parts,
})
