/**
 * A compiled battle. The host builds plain objects of these shapes (src/core/combat/rules/compile), and copies them
 * into memory field by field. Each fighter has formulas of its own, with all that is fixed about it worked in.
 * A field that ends in `At` is a position in the cells, and 0 there means that there is none.
 */
import * as kind from './kinds'

/** Something that stays with the host, such as a text. The rules can only hand it back. */
export class Handle {}

/** A formula, or a part of one. */
export class Value {
  readonly op!: kind.Op
  /** A cell, or one counted from a fighter's first; a side; or when a comparison holds. */
  readonly at!: i32
  /** NaN where it is not constant. */
  readonly constant!: f64
  readonly a!: Value | null
  readonly b!: Value | null
  readonly c!: Value | null
  /** The position of the fighter whose formula it is. */
  readonly owner!: i32
  /** NaN where it is `a`, and has not been worked out yet. */
  readonly byFighter!: StaticArray<f64> | null
  /** How the host works it out in fractions. */
  readonly exact!: Handle | null
}

export class Die {
  readonly lowest!: f64
  readonly results!: f64
  /** How many results it has where all are equally likely, and else 0. */
  readonly evenResults!: i32
  /** For each result, the chance of it or less. Null where they are even, or so many that the host throws them. */
  readonly atMost!: StaticArray<f64> | null
  readonly dice!: Handle
}

export class Battle {
  /** One for each of the set-up's lineups. */
  readonly fields!: StaticArray<Field>
  readonly steps!: StaticArray<Step>
  readonly shotRules!: ShotRules
  readonly cellCount!: i32
  readonly mostFighters!: i32
  readonly streamCount!: i32
  readonly targetsAt!: i32
  /** The most triggers, moves, costs, outcomes or changing stats that there are in one list. */
  readonly longestList!: i32
  readonly maxTurns!: i32
  readonly maxDistance!: f64
  readonly maxTempo!: f64
  readonly maxShots!: f64
  readonly initiative!: kind.Initiative
  /** Never, where the initiative formula reads no roll. */
  readonly initiativeRolled!: kind.Rolled
  readonly initiativeDie!: Die | null
  readonly backToBack!: bool
  readonly finalBlow!: bool
  readonly confusionKeepsPicks!: bool
  /** Some status loses its turns at the end of a turn, and not in its bearer's own. */
  readonly countsWholeTurns!: bool
  /** These two are counted from a fighter's first cell. */
  readonly statsAt!: i32
  readonly picksAt!: i32
  readonly picks!: i32
  /** Ours' come first. */
  readonly suppliesAt!: i32
  readonly suppliesOfSide!: i32
  /** The sums of a shot's modifiers. */
  readonly addedAt!: i32
  readonly addedCount!: i32
  /** The positions of the counters that absorb damage. */
  readonly absorbing!: StaticArray<i32>
  readonly schedules!: StaticArray<Schedule>
  readonly stun!: Schedule | null
  readonly bleed!: Schedule | null
  readonly supplyFiguresAt!: i32
  readonly clearedFiguresAt!: i32
  readonly figureCount!: i32
}

/** A battle against a lineup drawn by weight or, with no lineups, a rest. */
export class Step {
  readonly lineups!: StaticArray<i32>
  readonly weights!: StaticArray<f64>
  /** The position of what a rest gives, in a fighter's `recoveries`. */
  readonly recovery!: i32
  readonly raises!: bool
  readonly label!: Handle
}

/** The fighters of one lineup. The flags let the rules pass over what nobody here uses. */
export class Field {
  /** In listed order. */
  readonly fighters!: StaticArray<Fighter>
  readonly sides!: StaticArray<StaticArray<Fighter>>
  /** The cells as the lineup's battle opens, if it is the first. */
  readonly opening!: StaticArray<f64>
  /** Everyone's cooldowns. */
  readonly timersAt!: StaticArray<i32>
  /** Every distance is 0, and stays so. */
  readonly isMelee!: bool
  readonly countsHits!: bool
  readonly countsAttacks!: bool
  readonly hasTurnTriggers!: bool
  readonly hasTurnEndTriggers!: bool
  readonly hasAfterMoves!: bool
}

export class Fighter {
  /** Its position in listed order. */
  readonly index!: i32
  readonly side!: i32
  /** Depends only on its side and its place there. */
  readonly stream!: i32
  readonly at!: i32
  /** The next fighter's first cell. */
  readonly end!: i32
  readonly figuresAt!: i32
  /** As the battle opens. Where statuses change it, `maxHealthAt` holds it. */
  readonly maxHealth!: f64
  readonly maxHealthAt!: i32
  readonly leastHealth!: f64
  readonly clip!: f64
  readonly counters!: StaticArray<Counter>
  /** How the stats that statuses change come about, without statuses. */
  readonly baseStats!: StaticArray<BaseStat>
  /** For each kind of rest: the health that it gives, and then each counter. */
  readonly recoveries!: StaticArray<StaticArray<f64>>
  readonly extraActions!: StaticArray<ExtraAction>
  /** The most that its initiative roll can be, where that has no dice. */
  readonly initiativeUpTo!: Value | null
  readonly confusedWeight!: Value | null
  readonly blindPicks!: Value | null
  /** The usual attack, and then the sheet's moves. */
  readonly moves!: StaticArray<Move>
  readonly draws!: StaticArray<Draw>
  readonly afterDraws!: StaticArray<Draw>
  readonly betweenDraws!: StaticArray<Draw>
  /** The basic skill alone. */
  readonly basicDraws!: StaticArray<Draw>
  readonly ratingSpan!: Value
  /** With no move picked. */
  readonly initiative!: Value
  readonly tempo!: Value
  /** It has one action in every turn. */
  readonly actsOnce!: bool
  readonly threat!: Value | null
  /** In the same order for all fighters. */
  readonly statuses!: StaticArray<Status>
  /** Those that can cost it an action, and that confuse. */
  readonly skipping!: StaticArray<Status>
  readonly confusing!: StaticArray<Status>
  /** The bits of both. */
  readonly hindering!: i32
  /** Those that change stats, and that have an `endsWhen`. */
  readonly changing!: StaticArray<Status>
  readonly conditional!: StaticArray<Status>
  readonly onStart!: Triggers
  readonly onTurn!: Triggers
  readonly onOwnTurn!: Triggers
  readonly onTurnEnd!: Triggers
  readonly onHitTaken!: Triggers
  readonly onFall!: Triggers
  /** Those that count when it is shot at. */
  readonly modifiers!: StaticArray<Modifier>
}

export class Counter {
  readonly name!: Handle
  /** As the battle opens. Where it follows a stat that statuses change, `maxAt` holds it. */
  readonly max!: f64
  readonly maxAt!: i32
  readonly resets!: bool
}

export class BaseStat {
  readonly sum!: f64
  readonly rate!: f64
  readonly min!: f64
  readonly max!: f64
  readonly isWhole!: bool
}

export class ExtraAction {
  /** The status that brings it. */
  readonly statusAt!: i32
  readonly chance!: f64
}

/** Moves of which at most one is chosen, by weight or by rating. */
export class Draw {
  /** The one move, where it has neither. */
  readonly single!: Move | null
  readonly isRated!: bool
  readonly moves!: StaticArray<Move>
}

export class Cost {
  readonly funds!: kind.Funds
  readonly name!: Handle
  /** What it is paid from. 0 for a supply that nobody in the battle has. */
  readonly at!: i32
  readonly amount!: Value
}

/** What nearly every action reads comes first, so that it lies together. */
export class Move {
  readonly timerAt!: i32
  /** Its gate is its cooldown, one status that blocks it, and one fixed cost. */
  readonly gateBlockerAt!: i32
  readonly gateFundsAt!: i32
  readonly when!: Value
  readonly gatePrice!: f64
  /** Its `when` times its weight, where that is fixed and only its gate can have it passed over; else -1. */
  readonly fixedShare!: f64
  /** More than its gate and a lack of candidates can have it passed over. */
  readonly hasFurtherTests!: bool
  /** It always has a candidate, or needs none. */
  readonly isSureOfTarget!: bool
  /** Its candidates are all who stand there, but for `only`. */
  readonly takesAnyStanding!: bool
  /** Its attack is one shot at its target, with nothing before or after. */
  readonly isOneShot!: bool
  /** Its shots do no more than take health, where no trigger runs. */
  readonly onlyWounds!: bool
  /** It shoots at each of its targets, and not at one. */
  readonly isForAll!: bool
  readonly continues!: bool
  readonly rollsOnce!: bool
  readonly only!: Sieve | null
  /** The side that it is for. */
  readonly side!: i32
  readonly maxTargets!: i32
  readonly aim!: kind.Aim
  /** Its position in the fighter's moves: 0 is the usual attack. */
  readonly index!: i32
  readonly usesAt!: i32
  readonly cooldown!: f64
  readonly shots!: i32
  /** Whom it reaches on the side that it is for. */
  readonly among!: kind.Among
  /** 0 for a move that has none. */
  readonly volleys!: i32
  /** The fighter's own come first in each of these, and then the move's. */
  readonly onUse!: Triggers
  readonly onHit!: Triggers
  /** Null where it has no shots. */
  readonly shot!: Shot | null
  readonly label!: Handle
  readonly targets!: kind.Targets
  readonly friendlyFire!: bool
  readonly aimValue!: Value | null
  readonly requires!: Value | null
  /** Its weight or rating, in a draw. */
  readonly weight!: Value
  /** The fighter's initiative with this move picked. */
  readonly initiative!: Value
  readonly costs!: StaticArray<Cost>
  /** The stacks of the statuses that block it. */
  readonly blockersAt!: StaticArray<i32>
  readonly isAfter!: bool
  readonly extraShots!: Value | null
  /** The position of the counter that its shots affect, or -1 for health. */
  readonly affects!: i32
  readonly heals!: bool
  readonly drains!: bool
  readonly reach!: f64
  readonly scatters!: bool
  readonly retargets!: bool
  readonly onAttack!: Triggers
  readonly modifiers!: StaticArray<Modifier>
}

/** A condition on candidates. */
export class Sieve {
  readonly condition!: Value
  /** Counted from a fighter's first cell: the only one that it reads, where it changes at most once as that grows. */
  readonly readsAt!: i32
  /** Null where it is not so. Else the rules' own: for each fighter, the least and most at which it failed, and held. */
  readonly seen!: StaticArray<f64> | null
}

export class Modifier {
  /** The status that brings it. */
  readonly statusAt!: i32
  readonly sumAt!: i32
  readonly add!: Value
}

/** Those of one event. */
export class Triggers {
  /** The bits of the statuses that bring them, and `ALWAYS` if some need none. */
  readonly broughtBy!: i32
  readonly all!: StaticArray<Trigger>
}

export class Trigger {
  readonly label!: Handle
  /** Where its chance is written, or would be. */
  readonly place!: Handle
  /** The status that brings it. */
  readonly statusAt!: i32
  readonly does!: kind.Deed
  /** The position of its counter or status, or of its built-in status among the schedules. */
  readonly subject!: i32
  readonly who!: kind.Who
  readonly timerAt!: i32
  readonly cooldown!: Value
  readonly roll!: Die | null
  readonly chance!: Value
  /** By recipient: what its resistance leaves of the chance. */
  readonly exposure!: StaticArray<f64> | null
  /** What rates and the rules multiply the chance by. It reads the recipient as the other. */
  readonly rate!: Value | null
  /** How much it changes, or the status's amount. Null: the status's default. */
  readonly amount!: Value | null
  readonly turns!: Value | null
  readonly rolledTurns!: Die | null
}

/** A row of `statuses`, as one fighter would bear it. */
export class Status {
  readonly id!: Handle
  readonly label!: Handle
  readonly at!: i32
  readonly bit!: i32
  /** It loses its turns, and it ends, in its bearer's own turn. Else that is at the end of a turn. */
  readonly countsOwnTurns!: bool
  readonly endsInOwnTurn!: bool
  readonly endsWithSource!: bool
  readonly restarts!: bool
  readonly isLasting!: bool
  readonly mostStacks!: f64
  readonly confuses!: kind.Confuses
  /** The position of the status that it opposes, or -1. */
  readonly opposes!: i32
  readonly opposesBuiltIn!: Schedule | null
  readonly endsWhen!: Value | null
  readonly turns!: Die | null
  readonly skips!: Value | null
  readonly changes!: StaticArray<StatChange>
}

export class StatChange {
  /** A position among the fighter's `baseStats`. */
  readonly stat!: i32
  readonly add!: Value
  readonly boost!: Value
  readonly rate!: f64
}

/**
 * A built-in status, as the amount in force in this turn and in each to come. The last cell holds for all later
 * turns. So each application runs its own course, and the largest amount counts, with no list to keep.
 */
export class Schedule {
  readonly status!: kind.BuiltIn
  readonly id!: Handle
  readonly label!: Handle
  /** Counted from a fighter's first cell. */
  readonly at!: i32
  readonly length!: i32
}

/** The rules of a shot. Their formulas read working cells, which a `Shot` and the dice fill. */
export class ShotRules {
  /** A shot's numbers lie in a row from here on. */
  readonly flatDamageAt!: i32
  readonly armorAt!: i32
  readonly rolls!: StaticArray<RuleRoll>
  /** The `values` that the outcomes read, and those that the damage and its spread do. */
  readonly claimValues!: StaticArray<Assignment>
  readonly damageValues!: StaticArray<Assignment>
  /** How many throws of the rolls differ to the outcomes, and to the damage. */
  readonly claimThrows!: f64
  readonly damageThrows!: f64
  readonly xAt!: i32
  readonly rerollAt!: i32
  readonly multiplierAt!: i32
  readonly outcomes!: StaticArray<Outcome>
  readonly damage!: Value
  readonly spread!: Spread | null
}

export class RuleRoll {
  readonly at!: i32
  readonly die!: Die
  /** What each point of it adds to the number of the throw, among those that differ to the outcomes and to the damage. */
  readonly claimStride!: i32
  readonly damageStride!: i32
}

export class Assignment {
  readonly at!: i32
  readonly value!: Value
}

export class Outcome {
  readonly name!: Handle
  /** Holds 1 while the damage of this outcome is worked out. */
  readonly at!: i32
  readonly chance!: Value
  readonly multiplier!: Value
}

export class Spread {
  readonly dice!: i32
  readonly baseAt!: i32
  readonly upToAt!: i32
  readonly rollAt!: i32
  /** Its formulas read some of the rules' `values`. */
  readonly readsValues!: bool
  readonly upTo!: Value
  readonly damage!: Value
}

/** What the rules of a shot read, for one move of one fighter. The values read its target as the other. */
export class Shot {
  /** Its flat damage, its chance to ignore armor, and then what the rules read by name. */
  readonly numbers!: StaticArray<Value>
  /** While this cell and these values come to the same, so do its numbers, for the same target. */
  readonly watchedAt!: i32
  readonly watched!: StaticArray<Value>
  readonly damage!: Die
  readonly reroll!: Die | null
}
