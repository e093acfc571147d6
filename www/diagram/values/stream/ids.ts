// The ids of a stream's shapes. A pending entry's does not name its consumer, so that a claim moves it.

import type { Key, StreamId } from "../../../wasm/listscope.js";

export const entryId = (id: StreamId) => `entry-${id}`;
export const pendingId = (group: Key, id: StreamId) => `pending-${id} ${group}`;
/** Names are escaped, so none has a line break. */
export const consumerId = (group: Key, consumer: Key) => `consumer-${group}\n${consumer}`;
export const cursorId = (group: Key) => `cursor-${group}`;
