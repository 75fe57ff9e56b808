package offsetlab;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ExecutionException;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.ConsumerGroupDescription;
import org.apache.kafka.clients.admin.MemberDescription;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.errors.GroupIdNotFoundException;
import org.apache.kafka.common.errors.GroupSubscribedToTopicException;
import org.apache.kafka.tools.consumer.group.ConsumerGroupCommand;

/** One scenario's consumer group, seen through the admin API and {@code kafka-consumer-groups}. */
final class Group {
    private final Admin admin;
    private final String bootstrap;
    private final TopicPartition partition;
    private final String id;

    Group(Admin admin, String bootstrap, TopicPartition partition) {
        this.admin = admin;
        this.bootstrap = bootstrap;
        this.partition = partition;
        this.id = partition.topic();
    }

    Long committed() throws Exception {
        OffsetAndMetadata commit =
                admin.listConsumerGroupOffsets(id).partitionsToOffsetAndMetadata().get().get(partition);
        return commit == null ? null : commit.offset();
    }

    void seedCommit(long offset) throws Exception {
        admin.alterConsumerGroupOffsets(id, Map.of(partition, new OffsetAndMetadata(offset))).all().get();
    }

    Map<String, Object> describe() throws Exception {
        try {
            return summarise(admin.describeConsumerGroups(List.of(id)).all().get().get(id));
        } catch (ExecutionException failure) {
            if (failure.getCause() instanceof GroupIdNotFoundException) {
                return Map.of("state", "Empty", "members", "none", "owner", "none", "epoch", "none");
            }
            throw failure;
        }
    }

    /** Real expiry takes a minute or more. Deleting the commit has the same guard and the same effect. */
    Map<String, Object> deleteCommit() throws Exception {
        try {
            admin.deleteConsumerGroupOffsets(id, Set.of(partition)).all().get();
        } catch (ExecutionException failure) {
            if (failure.getCause() instanceof GroupSubscribedToTopicException refusal) {
                return Map.of("error", refusal.getClass().getSimpleName());
            }
            if (!(failure.getCause() instanceof GroupIdNotFoundException)) {
                throw failure;
            }
        }
        return Map.of();
    }

    Map<String, Object> resetOffsets(String target) {
        String option = target.matches("[0-9]+") ? "--to-offset=" + target : "--to-" + target;
        String output = runTool("--reset-offsets", "--topic", partition.topic(), option, "--execute");
        if (output.contains("NEW-OFFSET") && !output.contains("Error: ")) {
            return Map.of();
        }
        String error = sentence(output, "Error: ").orElseThrow(() -> new IllegalStateException(output));
        return Map.of("error", error.substring("Error:_".length()));
    }

    /** The partition's row of {@code --describe}, by column; nothing where the tool prints no row. */
    Map<String, Object> describeRow() {
        String output = runTool("--describe");
        List<String[]> table = output.lines()
                .filter(line -> line.startsWith("GROUP ") || line.startsWith(id + " "))
                .map(line -> line.split(" +"))
                .toList();
        Map<String, Object> row = new HashMap<>();
        for (String[] cells : table) {
            if (cells[1].equals(partition.topic())) {
                for (int column = 0; column < cells.length; column++) {
                    row.put(table.get(0)[column], cells[column]);
                }
            }
        }
        sentence(output, "Consumer group ").ifPresent(warning -> row.put("warning", warning));
        return row;
    }

    /** As one word, and without this play's own group id. */
    private Optional<String> sentence(String output, String start) {
        return output.lines().filter(line -> line.startsWith(start)).findFirst()
                .map(line -> line.replace(id, "g").replace(' ', '_'));
    }

    private static Map<String, Object> summarise(ConsumerGroupDescription group) {
        Map<String, Object> summary = new HashMap<>();
        summary.put("state", group.groupState());
        summary.put("epoch", group.groupEpoch().orElse(null));
        summary.put("members", group.members().stream().map(MemberDescription::clientId).toList());
        summary.put("owner", group.members().stream()
                .filter(member -> !member.assignment().topicPartitions().isEmpty())
                .map(MemberDescription::clientId)
                .toList());
        return summary;
    }

    private String runTool(String... options) {
        List<String> arguments = new ArrayList<>(List.of("--bootstrap-server", bootstrap, "--group", id));
        arguments.addAll(List.of(options));
        arguments.add("--timeout=60000");
        ByteArrayOutputStream output = new ByteArrayOutputStream();
        PrintStream out = System.out;
        PrintStream err = System.err;
        System.setOut(new PrintStream(output, true, StandardCharsets.UTF_8));
        System.setErr(System.out);
        try {
            ConsumerGroupCommand.main(arguments.toArray(String[]::new));
        } finally {
            System.setOut(out);
            System.setErr(err);
        }
        return output.toString(StandardCharsets.UTF_8);
    }
}
