/** The fields of a move or a skill that the tactic's pickers edit. */
export const PICKED_TACTICS: readonly string[] = ['when', 'only', 'aim', 'between']

/** Placeholders for the fields that are the fighter's own while they are empty. */
export const USUAL_ATTACK: Readonly<Record<string, string>> = Object.fromEntries(
  ['accuracy', 'damage', 'damageType', 'shots', 'minRange', 'optimalRange'].map((key) => [key, 'As usual']),
)
