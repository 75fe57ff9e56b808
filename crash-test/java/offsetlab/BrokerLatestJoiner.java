package offsetlab;

import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import org.apache.kafka.common.Uuid;
import org.apache.kafka.coordinator.group.api.assignor.ConsumerGroupPartitionAssignor;
import org.apache.kafka.coordinator.group.api.assignor.GroupAssignment;
import org.apache.kafka.coordinator.group.api.assignor.GroupSpec;
import org.apache.kafka.coordinator.group.api.assignor.MemberAssignment;
import org.apache.kafka.coordinator.group.api.assignor.SubscribedTopicDescriber;

/** {@link ClassicLatestJoiner} for {@code group.protocol=consumer}, where the broker assigns. */
public final class BrokerLatestJoiner implements ConsumerGroupPartitionAssignor {
    @Override
    public String name() {
        return "latest-joiner";
    }

    @Override
    public GroupAssignment assign(GroupSpec group, SubscribedTopicDescriber topics) {
        Map<String, MemberAssignment> assignments = new HashMap<>();
        if (group.memberIds().isEmpty()) {
            return new GroupAssignment(assignments);
        }
        // There are two members only just after a join, and the newcomer is the one that holds nothing.
        String owner = Collections.min(
                group.memberIds(), Comparator.comparingInt(id -> group.memberAssignment(id).partitions().size()));
        for (String id : group.memberIds()) {
            Map<Uuid, Set<Integer>> partitions = new HashMap<>();
            if (id.equals(owner)) {
                group.memberSubscription(id).subscribedTopicIds().forEach(topic -> partitions.put(topic, Set.of(0)));
            }
            assignments.put(id, () -> partitions);
        }
        return new GroupAssignment(assignments);
    }
}
