/** Cloaks against weather: the chance to stay dry is (rating + cover) / 10. Nobody fights. */
export const toyBoard = {
  id: 'toy',
  rows: 'armor',
  columns: 'terrains',
  measures: ['win'],
  usualVariant: { kind: 'hooded' },
  describe: () => 'the hood up',
  read: ({ measures }, measure) => measures[measure],
}

function chanceOf(project, { row, column }) {
  const [{ armor, terrains }] = project.tiers
  return (Number(armor.find(({ id }) => id === row).rating) + Number(terrains.get(column).cover)) / 10
}

export const toySolver = {
  axes: (_project, { armor, terrains }) => ({
    rows: armor,
    columns: ['moor', 'wood'].flatMap((id) => terrains.get(id) ?? []),
  }),
  key: (project, cell) => `toy ${chanceOf(project, cell)}`,
  solve: (project, cell) => ({
    method: 'exact',
    measures: { win: { value: chanceOf(project, cell), standardError: 0 } },
    detail: null,
  }),
}

export function toyGame({ cape = 2, wood = 3, goals = [] } = {}) {
  return {
    format: 1,
    rules: { preset: '2d10' },
    armor: [
      { id: 'cape', name: 'Cape', slot: 'chest', rating: cape },
      { id: 'coat', name: 'Coat', slot: 'chest', rating: 4 },
    ],
    terrains: [
      { id: 'moor', name: 'Moor', cover: 1 },
      { id: 'wood', name: 'Wood', cover: wood },
    ],
    goals,
  }
}
