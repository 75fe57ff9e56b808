package offsetlab;

import java.io.IOException;
import java.io.InputStream;
import java.util.Collections;
import java.util.Map;
import java.util.Properties;
import offsetlab.CommandLoop.Request;

/** A consumer process. After an orderly close it can be opened again, which saves starting a JVM. */
public final class Worker {
    private ScriptedConsumer consumer;

    private Worker() {}

    public static void main(String[] arguments) throws IOException {
        CommandLoop.serve(new Worker()::handle);
    }

    private Map<String, Object> handle(Request request) throws Exception {
        switch (request.verb()) {
            case "version":
                return Map.of("version", kafkaVersion());
            case "status":
                return consumer.status();
            case "client-lag":
                return Collections.singletonMap("client-lag", consumer.clientLag());
            case "poll":
                return consumer.poll(request);
            case "commit":
                return consumer.commit(request);
            default:
                act(request);
                return Map.of();
        }
    }

    private static String kafkaVersion() throws IOException {
        Properties properties = new Properties();
        try (InputStream file = Worker.class.getResourceAsStream("/kafka/kafka-version.properties")) {
            properties.load(file);
        }
        return properties.getProperty("version");
    }

    private void act(Request request) throws Exception {
        switch (request.verb()) {
            case "open" -> consumer = new ScriptedConsumer(request);
            case "join" -> ClassicLatestJoiner.joinNumber = request.number("number");
            case "poll-paused" -> consumer.pollPaused();
            case "write" -> consumer.hand.write(request.number("offset"));
            case "fail" -> consumer.hand.fail(request.number("offset"));
            case "dead-letter" -> consumer.hand.deadLetter(request.number("offset"));
            case "seek" -> consumer.seek(request.number("offset"));
            case "tick" -> consumer.tick();
            case "evict" -> consumer.evict();
            case "close" -> consumer.close();
            case "abandon" -> consumer.abandon();
            default -> throw new IllegalArgumentException("unknown request " + request.verb());
        }
    }
}
