import { afterEach, describe, expect, test, vi } from 'vitest'
import { DEFAULT_SOLVE_OPTIONS as options } from '../../src/core/combat/options'
import { Pool } from '../../src/runtime/pool'
import { pack, PRIORITY } from '../../src/runtime/task'

const requestFor = (document = {}, more = {}) => ({
  job: 'test.echo',
  documents: [pack(document)],
  options,
  ...more,
})

/** A pool whose workers do only what the test tells them to. */
function puppetPool(size) {
  const workers = []
  const pool = new Pool(({ onMessage, onExit }) => {
    const worker = {
      messages: [],
      killed: false,
      get inputs() {
        return this.messages.findLast(({ type }) => type === 'run').inputs
      },
      finish(count = worker.inputs.length) {
        onMessage({ type: 'done', replies: worker.inputs.slice(0, count).map((value) => ({ value })) })
      },
      die: () => onExit('out of memory'),
    }
    workers.push(worker)
    return { send: (message) => worker.messages.push(message), kill: () => (worker.killed = true) }
  }, size)
  const replies = new Map()
  const shared = requestFor()
  const add = (input, { lane = null, priority = () => PRIORITY.requested, request = shared } = {}) =>
    pool.add({ request, input, lane, priority, settle: (reply) => replies.set(input, reply) })
  return { pool, workers, replies, add }
}

const dispatched = () => Promise.resolve()

afterEach(() => vi.useRealTimers())

describe('scheduling', () => {
  test('urgent work goes before the rest of a batch that was handed back', async () => {
    const { workers, add } = puppetPool(1)
    for (const input of ['a', 'b', 'c']) add(input, { lane: 'wolf' })
    await dispatched()
    add('urgent', { priority: () => PRIORITY.interactive })
    workers[0].finish(1)
    expect(workers[0].inputs).toEqual(['urgent'])
    workers[0].finish()
    expect(workers[0].inputs).toEqual(['b', 'c'])
  })

  test('a review follows a change of priorities', async () => {
    const { pool, workers, add } = puppetPool(1)
    let selected = 'none'
    for (const lane of ['a', 'b', 'c']) {
      add(lane, { lane, priority: () => (lane === selected ? PRIORITY.selected : PRIORITY.otherTier) })
    }
    await dispatched()
    selected = 'c'
    pool.review()
    workers[0].finish()
    expect(workers[0].inputs).toEqual(['c'])
  })

  test('a lane returns to its worker, and an idle worker steals what is left', async () => {
    const { workers, add } = puppetPool(2)
    add('wolf 1', { lane: 'wolf' })
    add('bear 1', { lane: 'bear' })
    await dispatched()
    workers.forEach((worker) => worker.finish())
    for (const input of ['bear 2', 'bear 3']) add(input, { lane: 'bear' })
    await dispatched()
    expect(workers.map(({ inputs }) => inputs)).toEqual([['bear 3'], ['bear 2']])
  })

  test('long jobs leave one worker free', async () => {
    const { workers, add } = puppetPool(2)
    for (const input of ['long 1', 'long 2'])
      add(input, { lane: 'long', request: requestFor({}, { isLong: true }) })
    await dispatched()
    add('quick')
    await dispatched()
    expect(workers.map(({ inputs }) => inputs)).toEqual([['long 1'], ['quick']])
  })

  test('a document goes to a worker once, until the worker is told to forget it', async () => {
    const { workers, add } = puppetPool(1)
    for (const version of [0, 0, 1, 2, 3, 4, 5, 6, 0]) {
      add(version, { request: requestFor({ version }) })
      await dispatched()
      workers[0].finish()
    }
    const { messages } = workers[0]
    expect(messages.flatMap(({ documents: [{ text }] }) => (text ? JSON.parse(text).version : []))).toEqual([
      0, 1, 2, 3, 4, 5, 6, 0,
    ])
    expect(messages[7].forget).toEqual([pack({ version: 0 }).key])
  })
})

describe('stale work', () => {
  test('is dropped from the queue, and a worker stuck in it is replaced', async () => {
    vi.useFakeTimers()
    const { pool, workers, replies, add } = puppetPool(1)
    let priority = PRIORITY.requested
    add('stuck', { lane: 'a', priority: () => priority })
    add('queued', { lane: 'b', priority: () => priority })
    await dispatched()
    priority = PRIORITY.unwanted
    pool.review()
    add('fresh')
    expect(replies.get('queued').error.kind).toBe('cancelled')
    expect(workers[0].messages.at(-1)).toEqual({ type: 'cancel' })
    await vi.runAllTimersAsync()
    expect(workers[0].killed).toBe(true)
    expect(workers[1].inputs).toEqual(['fresh'])
  })

  test('costs no worker that leaves it in time', async () => {
    vi.useFakeTimers()
    const { pool, workers, add } = puppetPool(1)
    let priority = PRIORITY.requested
    add('stale', { priority: () => priority })
    await dispatched()
    priority = PRIORITY.unwanted
    pool.review()
    workers[0].finish()
    await vi.runAllTimersAsync()
    expect(workers[0].killed).toBe(false)
  })
})

test('only the task that keeps killing workers fails', async () => {
  const { workers, replies, add } = puppetPool(1)
  for (const input of ['before', 'poison', 'after']) add(input, { lane: 'wolf' })
  while (replies.size < 3) {
    await dispatched()
    const worker = workers.at(-1)
    if (worker.inputs.includes('poison')) worker.die()
    else worker.finish()
  }
  expect(replies.get('before')).toEqual({ value: 'before' })
  expect(replies.get('after')).toEqual({ value: 'after' })
  expect(replies.get('poison').error.message).toMatch(/stopped 3 times.*out of memory/)
  expect(workers.every(({ messages }) => messages[0].documents[0].text !== undefined)).toBe(true)
})
