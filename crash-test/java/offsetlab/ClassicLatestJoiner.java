package offsetlab;

import java.nio.ByteBuffer;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.kafka.clients.consumer.ConsumerPartitionAssignor;
import org.apache.kafka.common.Cluster;
import org.apache.kafka.common.TopicPartition;

/** An eager assignor with the model's convention: the member that joined last owns the partition. */
public final class ClassicLatestJoiner implements ConsumerPartitionAssignor {
    /** This process's place in the order of joining. Static, because Kafka builds the assignor. */
    static volatile long joinNumber;

    @Override
    public String name() {
        return "latest-joiner";
    }

    @Override
    public ByteBuffer subscriptionUserData(Set<String> topics) {
        return ByteBuffer.allocate(Long.BYTES).putLong(joinNumber).flip();
    }

    @Override
    public GroupAssignment assign(Cluster cluster, GroupSubscription group) {
        Map<String, Subscription> members = group.groupSubscription();
        String owner = Collections.max(
                members.keySet(), Comparator.comparingLong(id -> members.get(id).userData().duplicate().getLong()));
        TopicPartition partition = new TopicPartition(members.get(owner).topics().get(0), 0);
        Map<String, Assignment> assignments = new HashMap<>();
        for (String id : members.keySet()) {
            assignments.put(id, new Assignment(id.equals(owner) ? List.of(partition) : List.of()));
        }
        return new GroupAssignment(assignments);
    }
}
