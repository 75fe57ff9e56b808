package offsetlab;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import offsetlab.CommandLoop.Request;
import org.apache.kafka.clients.admin.Admin;

/** Everyone in a scenario who is not a consumer: producers, the operator, and the observer. */
public final class Operator {
    private final String bootstrap;
    private final Path cleanerCheckpoint;
    private final Admin admin;
    private Topic topic;
    private Group group;
    private Sink sink;

    private Operator(String bootstrap, Path logDirectory) {
        this.bootstrap = bootstrap;
        cleanerCheckpoint = logDirectory.resolve("cleaner-offset-checkpoint");
        admin = Admin.create(Map.<String, Object>of("bootstrap.servers", bootstrap));
    }

    public static void main(String[] arguments) throws IOException {
        CommandLoop.serve(new Operator(arguments[0], Path.of(arguments[1]))::handle);
    }

    private Map<String, Object> handle(Request request) throws Exception {
        switch (request.verb()) {
            case "log":
                return Map.of(
                        "log-start", topic.logStart(), "log-end", topic.logEnd(), "last-stable", topic.lastStable());
            case "commit-and-sink":
                Map<String, Object> reply = new HashMap<>(sink.read());
                reply.put("committed", group.committed());
                return reply;
            case "group":
                return group.describe();
            case "describe-row":
                return group.describeRow();
            case "reset-offsets":
                return group.resetOffsets(request.text("offset"));
            case "expire-commit":
                return group.deleteCommit();
            default:
                act(request);
                return Map.of();
        }
    }

    private void act(Request request) throws Exception {
        switch (request.verb()) {
            case "create" -> create(request);
            case "seed-commit" -> group.seedCommit(request.number("offset"));
            case "seed-row" -> sink.seed(request.number("offset"), request.text("event"));
            case "produce" -> topic.produce(request.text("key"), request.text("event"), false);
            case "txn-produce" -> topic.produce(request.text("key"), request.text("event"), true);
            case "txn-commit" -> topic.endTransaction(true);
            case "txn-abort" -> topic.endTransaction(false);
            case "delete-before" -> topic.deleteBefore(request.number("offset"));
            case "compact" -> topic.compact(cleanerCheckpoint);
            default -> throw new IllegalArgumentException("unknown request " + request.verb());
        }
    }

    private void create(Request request) throws Exception {
        if (topic != null) {
            topic.close();
            sink.close();
        }
        topic = new Topic(admin, bootstrap, request.text("topic"), request.text("compacts").equals("true"));
        group = new Group(admin, bootstrap, topic.partition);
        sink = new Sink(request.text("sink"), request.text("sink-kind"));
        topic.startAt(request.number("log-start"));
    }
}
