/** A formula has no NaN, so a text carries the conditions under which JavaScript has a number for it. */
import { BINDING, call, condition, enclosed, infix, needsOf, numeral, type Text } from './text'

const ZERO = numeral(0)

export function negated(test: Text): Text {
  return condition(`not ${enclosed(test, BINDING.not)}`, BINDING.not)
}

export function joinedBy(word: 'and' | 'or', ...tests: readonly Text[]): Text {
  const { text, binding } = tests.reduce((left, right) => infix(left, word, right, BINDING[word]))
  return condition(text, binding)
}

export function needing(value: Text, { text, binding }: Text): Text {
  return { ...value, needs: [...needsOf(value), condition(text, binding)] }
}

/** NaN counts as false, and so does any comparison with it but "differs from". */
export function asTest(value: Text, holdsForNaN: boolean = false): Text {
  const { needs = [] } = value
  if (needs.length === 0) return value
  return holdsForNaN
    ? joinedBy('or', negated(joinedBy('and', ...needs)), value)
    : joinedBy('and', ...needs, value)
}

export function choice(test: Text, yes: Text, no: Text): Text {
  const onWay = ({ needs = [] }: Text, taken: Text, avoided: Text): Text[] => {
    const all = needs.length > 0 ? joinedBy('and', ...needs) : taken
    return all.text === taken.text ? [] : [joinedBy('or', avoided, all)]
  }
  return {
    ...call('if', test, yes, no),
    least: yes.least === undefined || no.least === undefined ? undefined : Math.min(yes.least, no.least),
    needs: [...onWay(yes, test, negated(test)), ...onWay(no, negated(test), test)],
  }
}

/** The game deals 0 where a formula comes to NaN. */
export function zeroForNaN(value: Text): Text {
  return value.needs?.length
    ? { ...call('if', joinedBy('and', ...value.needs), value, ZERO), needs: [] }
    : value
}
