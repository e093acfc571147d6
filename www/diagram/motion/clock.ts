/** The time that animations run on: real time, slowed while the engine runs in slow motion. */
export class AnimationClock {
  #real = performance.now();
  #now = this.#real;
  #rate = 1;

  /** `speed` is the engine's. A paused or a hurried engine leaves animations at their own pace. */
  tick(speed: number): number {
    const real = performance.now();
    this.#now += (real - this.#real) * this.#rate;
    this.#real = real;
    this.#rate = speed > 0 && speed < 1 ? speed : 1;
    return this.#now;
  }

  /** In real milliseconds. */
  until(time: number): number {
    return Math.ceil((time - this.#now) / this.#rate);
  }
}
