package offsetlab;

import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.consumer.internals.SubscriptionState;
import org.apache.kafka.common.TopicPartition;

/**
 * Every reach into the client's private state. A scenario has no clock and no prefetch, so this
 * runs timers out and empties the fetch buffer. It never sets a position or a commit.
 */
final class ClientInternals {
    private final Object client;
    private final boolean classic;

    ClientInternals(KafkaConsumer<?, ?> consumer, boolean classic) throws ReflectiveOperationException {
        this.client = read(consumer, "delegate");
        this.classic = classic;
    }

    void expireAutoCommitInterval() throws ReflectiveOperationException {
        expire(classic ? read(client, "coordinator", "nextAutoCommitTimer") : read(autoCommitState(), "timer"));
    }

    void expireMaxPollInterval() throws ReflectiveOperationException {
        expire(classic
                ? read(client, "coordinator", "heartbeat", "pollTimer")
                : read(requestManager("consumerHeartbeatRequestManager"), "pollTimer"));
    }

    /** Unlike {@code position()}, asking this does not make the client look for one. */
    boolean hasPosition(TopicPartition partition) throws ReflectiveOperationException {
        return ((SubscriptionState) read(client, "subscriptions")).hasValidPosition(partition);
    }

    boolean autoCommitInFlight() throws ReflectiveOperationException {
        if (classic) {
            return ((AtomicInteger) read(client, "coordinator", "inFlightAsyncCommits")).get() > 0;
        }
        Object state = autoCommitState();
        return state != null && (boolean) read(state, "hasInflightCommit");
    }

    /** An error that comes after its poll has timed out is kept for the next one. */
    boolean errorInStore() throws ReflectiveOperationException {
        if (classic) {
            return false;
        }
        Object error = read(requestManager("offsetsRequestManager"), "cachedUpdatePositionsException");
        return ((AtomicReference<?>) error).get() != null;
    }

    boolean fetchInFlight() throws ReflectiveOperationException {
        return !((Set<?>) read(fetcher(), "nodesWithPendingFetchRequests")).isEmpty();
    }

    void dropPrefetchedRecords() throws ReflectiveOperationException {
        Object buffer = read(fetcher(), "fetchBuffer");
        Method retainAll = buffer.getClass().getDeclaredMethod("retainAll", Set.class);
        retainAll.setAccessible(true);
        retainAll.invoke(buffer, Set.of());
    }

    /** A fetch stops at the end of a segment, so one scripted poll may need several real ones. */
    void limitNextPoll(int records) throws ReflectiveOperationException {
        Object config = read(classic ? fetcher() : client, "fetchCollector", "fetchConfig");
        field(config, "maxPollRecords").setInt(config, records);
    }

    private Object fetcher() throws ReflectiveOperationException {
        return classic ? read(client, "fetcher") : requestManager("fetchRequestManager");
    }

    private Object autoCommitState() throws ReflectiveOperationException {
        return read(requestManager("commitRequestManager"), "autoCommitState");
    }

    private Object requestManager(String name) throws ReflectiveOperationException {
        return read(client, "applicationEventHandler", "networkThread", "requestManagers", name);
    }

    private static void expire(Object timer) throws ReflectiveOperationException {
        timer.getClass().getMethod("reset", long.class).invoke(timer, 0L);
    }

    private static Object read(Object root, String... path) throws ReflectiveOperationException {
        Object value = root;
        for (String name : path) {
            value = field(value, name).get(value);
            if (value instanceof Optional<?> optional) {
                value = optional.orElse(null);
            }
        }
        return value;
    }

    private static Field field(Object owner, String name) throws NoSuchFieldException {
        for (Class<?> type = owner.getClass(); type != null; type = type.getSuperclass()) {
            for (Field field : type.getDeclaredFields()) {
                if (field.getName().equals(name)) {
                    field.setAccessible(true);
                    return field;
                }
            }
        }
        throw new NoSuchFieldException("this Kafka version has no " + owner.getClass().getSimpleName() + "." + name);
    }
}
