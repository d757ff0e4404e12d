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

module.exports = { Queue };
