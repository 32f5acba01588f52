import { onTestFinished } from 'vitest'
import { Runtime } from '../../src/runtime/runtime'
import { serve } from '../../src/worker/serve'

export const GAME = {
  format: 1,
  rules: { preset: '2d10' },
  tiers: [{ tier: 1 }, { tier: 2, level: 5 }],
  weapons: [
    { id: 'knife', accuracy: 1, damage: '6-11' },
    { id: 'axe', damage: '8-14' },
    { id: 'club', damage: '4-9' },
    { id: 'sword', tier: 2, damage: '9-15' },
  ],
  armor: [{ id: 'vest', slot: 'chest', rating: 2, hitPenalty: 1 }],
  enemies: [
    { id: 'wolf', health: 55, damage: '7-12' },
    { id: 'bear', health: 80, damage: '9-14' },
    { id: 'ogre', tier: 2, health: 90, damage: '10-16' },
  ],
}

/** The real worker in this process. It dies on any assignment for which `isFatal` holds. */
export function localSpawner(isFatal = (_assignment) => false) {
  return ({ onMessage, onExit }) => {
    const later = (act) => (message) => setImmediate(act, structuredClone(message))
    const receive = serve(later(onMessage))
    const send = later((message) =>
      message.type === 'run' && isFatal(message) ? onExit('killed') : receive(message),
    )
    return { send, kill() {} }
  }
}

export function testRuntime(settings = {}) {
  const runtime = new Runtime({ spawn: localSpawner(), workers: 2, cacheFolder: null, ...settings })
  onTestFinished(() => runtime.close())
  return runtime
}
