/** The kinds that a compiled battle tells apart. The host reads this file too. Names in lower case are the format's own. */

// prettier-ignore
export enum Op {
  /** What a name reads. */
  Constant, Cell, TargetCell, OfTarget, FoeCell, OfFoe, Turn, HealthShare, Distance, TargetIsFoe, Suffered,
  /** What is done with operands. */
  Add, Subtract, Multiply, Divide, Power, Compare, IsPositive, And, Or, Not, If, Min, Max,
  Floor, Ceil, Trunc, Round, Abs, Sqrt, Exp, Ln, Curve,
}

/** The bits of a comparison's `at`: when it holds. */
export const BELOW = 1
export const EQUAL = 2
export const ABOVE = 4

// prettier-ignore
export enum Targets { foe, foes, ally, allies, self, fallen }
// prettier-ignore
export enum Among { standing, fallen, all }
// prettier-ignore
export enum Aim { nearest, random, weakest, hurt, best, weight }
// prettier-ignore
export enum Who { self, foe, target, allies, foes }
// prettier-ignore
export enum Deed { health, counter, distance, apply, remove, afflict, cure, nothing }
// prettier-ignore
export enum Funds { health, counter, supply }
// prettier-ignore
export enum Confuses { nobody, foes, allies, anyone }
// prettier-ignore
export enum BuiltIn { stun, bleed, fear }
// prettier-ignore
export enum Initiative { alternate, fixed, player, enemy, formula }
// prettier-ignore
export enum Rolled { never, battle, turn, pick }
