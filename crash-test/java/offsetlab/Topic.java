package offsetlab;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import java.util.stream.Stream;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.AlterConfigOp;
import org.apache.kafka.clients.admin.ConfigEntry;
import org.apache.kafka.clients.admin.ListOffsetsOptions;
import org.apache.kafka.clients.admin.NewTopic;
import org.apache.kafka.clients.admin.OffsetSpec;
import org.apache.kafka.clients.admin.RecordsToDelete;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.IsolationLevel;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.config.ConfigResource;
import org.apache.kafka.common.errors.RetriableException;
import org.apache.kafka.common.serialization.StringSerializer;

/** One scenario's partition: its producers, its retention and its compaction. */
final class Topic implements AutoCloseable {
    final TopicPartition partition;
    private final Admin admin;
    private final String bootstrap;
    private final KafkaProducer<String, String> plain;
    private KafkaProducer<String, String> transactional;
    private boolean inTransaction;
    private final boolean segmentPerOffset;
    private long configChanges;

    Topic(Admin admin, String bootstrap, String name, boolean segmentPerOffset) throws Exception {
        this.admin = admin;
        this.bootstrap = bootstrap;
        this.segmentPerOffset = segmentPerOffset;
        partition = new TopicPartition(name, 0);
        Map<String, String> config = segmentPerOffset ? Map.of("segment.ms", "1") : Map.of();
        admin.createTopics(List.of(new NewTopic(name, 1, (short) 1).configs(config))).all().get();
        Await.until("the partition has a leader", this::isServed);
        plain = producer(Map.of("enable.idempotence", false, "max.in.flight.requests.per.connection", 1));
    }

    long logStart() throws Exception {
        return offset(OffsetSpec.earliest(), IsolationLevel.READ_UNCOMMITTED);
    }

    long logEnd() throws Exception {
        return offset(OffsetSpec.latest(), IsolationLevel.READ_UNCOMMITTED);
    }

    long lastStable() throws Exception {
        return offset(OffsetSpec.latest(), IsolationLevel.READ_COMMITTED);
    }

    /** A log can start above 0 only by having lost records. */
    void startAt(long offset) throws Exception {
        for (long filler = 0; filler < offset; filler++) {
            plain.send(new ProducerRecord<>(partition.topic(), "filler", ""));
        }
        plain.flush();
        Await.until("the fillers are readable", () -> logEnd() == offset);
        deleteBefore(offset);
    }

    void produce(String key, String event, boolean inATransaction) throws Exception {
        if (inATransaction) {
            beginTransaction();
        }
        letTheSegmentAge();
        (inATransaction ? transactional : plain).send(new ProducerRecord<>(partition.topic(), key, event)).get();
    }

    void endTransaction(boolean commit) throws Exception {
        if (!inTransaction) {
            return;
        }
        long marker = logEnd();
        letTheSegmentAge();
        if (commit) {
            transactional.commitTransaction();
        } else {
            transactional.abortTransaction();
        }
        inTransaction = false;
        // The coordinator answers the producer first and writes the marker afterwards.
        Await.until("the marker is written", () -> lastStable() > marker);
    }

    void deleteBefore(long offset) throws Exception {
        admin.deleteRecords(Map.of(partition, RecordsToDelete.beforeOffset(offset))).all().get();
    }

    /** Lets the broker's cleaner at the topic until it has passed all that it may clean. */
    void compact(Path checkpointFile) throws Exception {
        long uncleanable = Math.min(logEnd() - 1, lastStable());
        if (uncleanable <= logStart()) {
            return;
        }
        configure("cleanup.policy", "compact,delete");
        Await.until("the cleaner has run", () -> cleanedUpTo(checkpointFile) >= uncleanable);
        configure("cleanup.policy", "delete");
        // A change shows before the log obeys it, but changes apply in order: a later one is a barrier.
        configure("file.delete.delay.ms", Long.toString(++configChanges));
    }

    @Override
    public void close() {
        plain.close();
        if (transactional != null) {
            transactional.close();
        }
        admin.deleteTopics(List.of(partition.topic()));
    }

    private void beginTransaction() {
        if (transactional == null) {
            transactional = producer(Map.of("transactional.id", partition.topic(), "transaction.timeout.ms", 900_000));
            transactional.initTransactions();
        }
        if (!inTransaction) {
            transactional.beginTransaction();
            inTransaction = true;
        }
    }

    /** The broker rolls a segment when a record is stamped more than segment.ms after its first. */
    private void letTheSegmentAge() throws InterruptedException {
        if (segmentPerOffset) {
            Thread.sleep(3);
        }
    }

    private long cleanedUpTo(Path checkpointFile) throws Exception {
        String prefix = partition.topic() + " 0 ";
        try (Stream<String> lines = Files.lines(checkpointFile)) {
            return lines.filter(line -> line.startsWith(prefix))
                    .mapToLong(line -> Long.parseLong(line.substring(prefix.length())))
                    .findAny()
                    .orElse(0);
        }
    }

    private void configure(String key, String value) throws Exception {
        ConfigResource topic = new ConfigResource(ConfigResource.Type.TOPIC, partition.topic());
        AlterConfigOp change = new AlterConfigOp(new ConfigEntry(key, value), AlterConfigOp.OpType.SET);
        admin.incrementalAlterConfigs(Map.of(topic, List.of(change))).all().get();
        Await.until(key + " has changed",
                () -> admin.describeConfigs(List.of(topic)).all().get().get(topic).get(key).value().equals(value));
    }

    private boolean isServed() throws Exception {
        try {
            return logEnd() == 0;
        } catch (ExecutionException failure) {
            if (failure.getCause() instanceof RetriableException) {
                return false;
            }
            throw failure;
        }
    }

    private long offset(OffsetSpec which, IsolationLevel isolation) throws Exception {
        return admin.listOffsets(Map.of(partition, which), new ListOffsetsOptions(isolation))
                .partitionResult(partition).get().offset();
    }

    private KafkaProducer<String, String> producer(Map<String, Object> extra) {
        Map<String, Object> config = new HashMap<>(extra);
        config.putAll(Map.of(
                "bootstrap.servers", bootstrap, "linger.ms", 0, "enable.metrics.push", false, "metric.reporters", ""));
        return new KafkaProducer<>(config, new StringSerializer(), new StringSerializer());
    }
}
