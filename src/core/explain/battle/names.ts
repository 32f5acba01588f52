import type { BattleSetup, Sheet } from '../../combat/setup/types'

export interface Named {
  readonly name: string
  readonly isOurs: boolean
  readonly sheet: Sheet
}

/** A lineup's fighters in listed order, those of one name numbered: "Rat 1", "Rat 2". */
export function fightersOf({ lineups }: BattleSetup, lineup: number): Named[] {
  const all = lineups[lineup].flatMap(({ fighters }, side) =>
    fighters.map((sheet) => ({ sheet, isOurs: side === 0 })),
  )
  return all.map((fighter) => {
    const { name } = fighter.sheet
    const alike = all.filter(({ sheet }) => sheet.name === name)
    return { ...fighter, name: alike.length > 1 ? `${name} ${alike.indexOf(fighter) + 1}` : name }
  })
}
