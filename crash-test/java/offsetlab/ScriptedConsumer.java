package offsetlab;

import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import offsetlab.CommandLoop.Request;
import org.apache.kafka.clients.consumer.CommitFailedException;
import org.apache.kafka.clients.consumer.ConsumerRebalanceListener;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.InvalidOffsetException;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.consumer.NoOffsetForPartitionException;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.errors.UnknownMemberIdException;
import org.apache.kafka.common.serialization.StringDeserializer;

/** A real {@link KafkaConsumer} whose partition is paused except during a scripted poll. */
final class ScriptedConsumer implements ConsumerRebalanceListener {
    private static final Duration SHORT_POLL = Duration.ofMillis(30);
    private static final Duration LONG_POLL = Duration.ofSeconds(2);
    private static final int ONE_HOUR_MS = 3_600_000;

    final Hand hand;
    private final KafkaConsumer<String, String> consumer;
    private final ClientInternals internals;
    private final TopicPartition partition;
    private boolean joined;
    private boolean foundNoOffset;

    ScriptedConsumer(Request open) throws ReflectiveOperationException, SQLException {
        boolean classic = open.text("group.protocol").equals("classic");
        partition = new TopicPartition(open.text("topic"), 0);
        hand = new Hand(open.text("sink"));
        consumer = new KafkaConsumer<>(config(open, classic), new StringDeserializer(), new StringDeserializer());
        internals = new ClientInternals(consumer, classic);
        consumer.subscribe(List.of(partition.topic()), this);
    }

    private static Map<String, Object> config(Request open, boolean classic) {
        Map<String, Object> config = new HashMap<>(open.arguments());
        config.keySet().removeIf(key -> !key.contains("."));
        // These two intervals pass only when the scenario says so.
        config.put("auto.commit.interval.ms", ONE_HOUR_MS);
        config.put("max.poll.interval.ms", ONE_HOUR_MS);
        config.put("fetch.max.wait.ms", 20);
        config.put("retry.backoff.ms", 30);
        config.put("enable.metrics.push", false);
        config.put("metric.reporters", "");
        if (classic) {
            config.put("partition.assignment.strategy", ClassicLatestJoiner.class.getName());
        } else {
            config.remove("session.timeout.ms");
            config.remove("heartbeat.interval.ms");
        }
        return config;
    }

    @Override
    public void onPartitionsAssigned(Collection<TopicPartition> partitions) {
        joined = true;
        foundNoOffset = false;
        if (partitions.isEmpty()) {
            return;
        }
        consumer.pause(partitions);
        hand.forgetUnfinished();
        try {
            hand.savedOffset().ifPresent(offset -> consumer.seek(partition, offset));
        } catch (SQLException unreadable) {
            throw new IllegalStateException(unreadable);
        }
    }

    @Override
    public void onPartitionsRevoked(Collection<TopicPartition> partitions) {
        joined = false;
    }

    /** Lets a rebalance make progress without reading anything. */
    void pollPaused() throws Exception {
        // A poll that times out can fail later, in the background. That error must not meet a scripted poll.
        Await.until("a paused poll leaves no error behind", () -> {
            try {
                consumer.poll(isBlocked() ? LONG_POLL : SHORT_POLL);
                return !isBlocked();
            } catch (NoOffsetForPartitionException noOffset) {
                boolean wasAwaited = isBlocked();
                foundNoOffset = true;
                return wasAwaited && !internals.errorInStore();
            }
        });
    }

    Map<String, Object> status() throws ReflectiveOperationException {
        Long position = position();
        Map<String, Object> status = new HashMap<>();
        status.put("ready", joined && (!assigned() || position != null || foundNoOffset));
        status.put("assigned", assigned());
        status.put("epoch", consumer.groupMetadata().generationId());
        status.put("position", position);
        status.put("safe", position == null ? null : hand.safeOffset(position));
        status.put("hand", hand.offsets());
        return status;
    }

    Long clientLag() throws Exception {
        if (position() == null) {
            return null;
        }
        // The client measures against the end that it saw last, and another thread may be the one to note it.
        long end = consumer.endOffsets(Set.of(partition)).get(partition);
        Await.until("the client has noted the end", () -> consumer.currentLag(partition).orElse(0) == end - position());
        return consumer.currentLag(partition).orElseThrow();
    }

    /** Polls until the batch is full or the position has reached the end that the broker reports. */
    Map<String, Object> poll(Request log) throws Exception {
        List<Long> delivered = new ArrayList<>();
        int limit = (int) log.number("limit");
        Map<String, Object> reply = new HashMap<>(Map.of("delivered", delivered));
        consumer.resume(consumer.assignment());
        try {
            Await.until("the poll ends", () -> {
                internals.limitNextPoll(limit - delivered.size());
                for (ConsumerRecord<String, String> record : consumer.poll(SHORT_POLL)) {
                    hand.receive(record.offset(), record.value());
                    delivered.add(record.offset());
                }
                return delivered.size() >= limit || !assigned() || hasNothingToRead(log);
            });
        } catch (InvalidOffsetException refusal) {
            reply.put("error", refusal.getClass().getSimpleName());
        }
        consumer.pause(consumer.assignment());
        Await.until("the poll's requests are answered", () -> {
            pollPaused();
            return !internals.fetchInFlight() && !internals.autoCommitInFlight();
        });
        internals.dropPrefetchedRecords();
        return reply;
    }

    Map<String, Object> commit(Request request) throws ReflectiveOperationException {
        try {
            if (!request.has("offset")) {
                consumer.commitSync();
            } else if (!request.text("offset").equals("safe")) {
                commitAt(request.number("offset"));
            } else if (position() != null) {
                commitAt(hand.safeOffset(position()));
            }
            return Map.of();
        } catch (CommitFailedException | UnknownMemberIdException refusal) {
            return Map.of("error", refusal.getClass().getSimpleName());
        }
    }

    void seek(long offset) {
        consumer.seek(partition, offset);
    }

    void tick() throws ReflectiveOperationException {
        internals.expireAutoCommitInterval();
    }

    void evict() throws ReflectiveOperationException {
        joined = false;
        internals.expireMaxPollInterval();
    }

    void close() throws SQLException {
        consumer.close();
        hand.close();
    }

    /** Leaves without the auto commit that {@link #close} makes. */
    void abandon() throws SQLException {
        consumer.unsubscribe();
        close();
    }

    private void commitAt(long offset) {
        consumer.commitSync(Map.of(partition, new OffsetAndMetadata(offset)));
    }

    private boolean assigned() {
        return consumer.assignment().contains(partition);
    }

    private boolean isBlocked() throws ReflectiveOperationException {
        return foundNoOffset && assigned() && position() == null;
    }

    private Long position() throws ReflectiveOperationException {
        return internals.hasPosition(partition) ? consumer.position(partition) : null;
    }

    private boolean hasNothingToRead(Request log) throws ReflectiveOperationException {
        Long position = position();
        return position != null && position >= log.number("readable-end") && position <= log.number("log-end");
    }
}
