// The globals that the judge gives a JavaScript or TypeScript solution, as far as a search needs
// them.
'use strict';

/** @template Item */
class Queue {
    /** @param {Item[]} items */
    constructor(items = []) {
        this.items = items;
        this.head = 0;
    }

    /** @template Item @param {Item[]} items */
    static fromArray(items) {
        return new Queue(items);
    }

    /** @param {Item} item */
    enqueue(item) {
        this.items.push(item);
        return this;
    }

    dequeue() {
        return this.isEmpty() ? null : this.items[this.head++];
    }

    /** @param {Item} item */
    push(item) {
        return this.enqueue(item);
    }

    pop() {
        return this.dequeue();
    }

    front() {
        return this.isEmpty() ? null : this.items[this.head];
    }

    back() {
        return this.isEmpty() ? null : this.items[this.items.length - 1];
    }

    size() {
        return this.items.length - this.head;
    }

    isEmpty() {
        return this.size() === 0;
    }

    toArray() {
        return this.items.slice(this.head);
    }

    clear() {
        this.items = [];
        this.head = 0;
    }
}

/** @template Item */
class Deque {
    /** @param {Item[]} items */
    constructor(items = []) {
        this.items = new Map(items.entries());
        this.head = 0;
    }

    /** @param {Item} item */
    pushFront(item) {
        this.items.set(--this.head, item);
        return this;
    }

    /** @param {Item} item */
    pushBack(item) {
        this.items.set(this.head + this.size(), item);
        return this;
    }

    popFront() {
        const item = this.front();
        this.items.delete(this.head++);
        return item;
    }

    popBack() {
        const item = this.back();
        this.items.delete(this.head + this.size() - 1);
        return item;
    }

    front() {
        return this.items.get(this.head) ?? null;
    }

    back() {
        return this.items.get(this.head + this.size() - 1) ?? null;
    }

    size() {
        return this.items.size;
    }

    isEmpty() {
        return this.size() === 0;
    }
}

/**
 * A binary heap.
 * @template Item
 */
class PriorityQueue {
    /** @param {(one: Item, other: Item) => number} compare positive if `other` goes first */
    constructor(compare) {
        if (typeof compare !== 'function')
            throw new TypeError('PriorityQueue takes a function, as on the judge today');
        this.compare = compare;
        /** @type {Item[]} */
        this.items = [];
    }

    /** @param {Item} item */
    enqueue(item) {
        if (arguments.length > 1)
            throw new TypeError('enqueue takes no priority, as on the judge today');
        let place = this.items.length;
        for (; place > 0 && this.compare(this.items[(place - 1) >> 1], item) > 0;
            place = (place - 1) >> 1)
            this.items[place] = this.items[(place - 1) >> 1];
        this.items[place] = item;
        return this;
    }

    dequeue() {
        const { items } = this, first = this.front(), last = items.pop();
        if (last === undefined || items.length === 0)
            return first;
        let place = 0;
        for (let child = 1; child < items.length; child = 2 * place + 1) {
            if (child + 1 < items.length && this.compare(items[child], items[child + 1]) > 0)
                child++;
            if (!(this.compare(last, items[child]) > 0))
                break;
            items[place] = items[child];
            place = child;
        }
        items[place] = last;
        return first;
    }

    /** @param {Item} item */
    push(item) {
        return this.enqueue(item);
    }

    pop() {
        return this.dequeue();
    }

    front() {
        return this.isEmpty() ? null : this.items[0];
    }

    size() {
        return this.items.length;
    }

    isEmpty() {
        return this.size() === 0;
    }
}

/** @template Item @extends {PriorityQueue<Item>} */
class MinPriorityQueue extends PriorityQueue {
    /** @param {(item: Item) => number} priority */
    constructor(priority = Number) {
        super((one, other) => priority(one) - priority(other));
    }
}

/** @template Item @extends {PriorityQueue<Item>} */
class MaxPriorityQueue extends PriorityQueue {
    /** @param {(item: Item) => number} priority */
    constructor(priority = Number) {
        super((one, other) => priority(other) - priority(one));
    }
}

// By the package of @datastructures-js that the judge takes them from.
module.exports = {
    'queue': { Queue },
    'deque': { Deque },
    'priority-queue': { PriorityQueue, MinPriorityQueue, MaxPriorityQueue },
};
