package offsetlab;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Collectors;

/** One request a line in ({@code verb key=value ...}), one reply a line out ({@code key=value ...}). */
final class CommandLoop {
    interface Handler {
        Map<String, Object> handle(Request request) throws Exception;
    }

    record Request(String verb, Map<String, String> arguments) {
        static Request parse(String line) {
            String[] words = line.split(" ");
            Map<String, String> arguments = new HashMap<>();
            for (int i = 1; i < words.length; i++) {
                String[] pair = words[i].split("=", 2);
                arguments.put(pair[0], pair[1]);
            }
            return new Request(words[0], arguments);
        }

        boolean has(String key) {
            return arguments.containsKey(key);
        }

        String text(String key) {
            if (!has(key)) {
                throw new IllegalArgumentException(verb + " needs " + key);
            }
            return arguments.get(key);
        }

        long number(String key) {
            return Long.parseLong(text(key));
        }
    }

    private CommandLoop() {}

    static void serve(Handler handler) throws IOException {
        PrintStream replies = System.out;
        BufferedReader requests = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
        for (String line = requests.readLine(); line != null; line = requests.readLine()) {
            replies.println(answer(handler, line));
            replies.flush();
        }
        // The driver is gone, however it died. Client threads must not keep this process alive.
        Runtime.getRuntime().halt(0);
    }

    private static String answer(Handler handler, String line) {
        try {
            return handler.handle(Request.parse(line)).entrySet().stream()
                    .map(entry -> entry.getKey() + "=" + format(entry.getValue()))
                    .collect(Collectors.joining(" "));
        } catch (Exception fault) {
            fault.printStackTrace();
            return "fault " + fault.toString().replace('\n', ' ');
        }
    }

    private static String format(Object value) {
        if (value instanceof Collection<?> items) {
            return items.isEmpty() ? "none" : items.stream().map(String::valueOf).collect(Collectors.joining(","));
        }
        return value == null ? "none" : value.toString();
    }
}
