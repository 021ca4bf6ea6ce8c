package org.orrery.expression;

import com.ezylang.evalex.parser.ASTNode;
import com.ezylang.evalex.parser.Token;
import com.ezylang.evalex.parser.Token.TokenType;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A parsed expression. It never changes, so any thread may evaluate it. */
public final class Expression {
  /** The most levels of operators and functions, which bounds the evaluator's stack. */
  private static final int MAX_DEPTH = 200;

  private static final Pattern CONDITION =
      Pattern.compile(
          "(?i)[<>=]|&&|\\|\\||^\\s*![\\p{L}_(]|\\b("
              + String.join("|", BuiltInFunction.words())
              + ")\\(");

  private final String text;
  private final ASTNode root;
  private final IdentityHashMap<ASTNode, NameChain> chainsByNode = new IdentityHashMap<>();
  private final List<NameChain> chains = new ArrayList<>();
  private final List<Literal> literals = new ArrayList<>();
  private int depth;

  /**
   * Quoted text that may name something in the project.
   *
   * @param start the index of the opening quote
   * @param comparedWith what the text is compared with or looked for in, or null if it is the
   *     argument of {@code is}
   */
  public record Literal(String text, int start, @Nullable NameChain comparedWith) {}

  private Expression(String text, ASTNode root) {
    this.text = text;
    this.root = root;
    collect(root, 1);
  }

  /** Parses a text, or throws an {@link ExpressionException}. */
  public static Expression parse(String text) {
    return new Expression(text, ExpressionParser.parse(text));
  }

  /** Whether typed text is meant as a condition, and not as words to look for. */
  public static boolean looksLikeCondition(String text) {
    return CONDITION.matcher(text).find();
  }

  private void collect(ASTNode node, int level) {
    Token token = node.getToken();
    depth = Math.max(depth, level);
    if (level > MAX_DEPTH) {
      throw ExpressionParser.at(token, "The expression has more than " + MAX_DEPTH + " levels.");
    }
    if (isChain(node)) {
      List<NameChain.Step> steps = new ArrayList<>();
      addSteps(node, steps);
      NameChain chain = new NameChain(List.copyOf(steps));
      chainsByNode.put(node, chain);
      chains.add(chain);
      return;
    }
    List<ASTNode> operands = node.getParameters();
    if (token.getType() == TokenType.FUNCTION) {
      BuiltInFunction.of(token).checkArguments(token, operands.size());
    }
    operands.forEach(operand -> collect(operand, level + 1));
    String word = token.getValue().toLowerCase(Locale.ROOT);
    for (int i = 0; i < operands.size(); i++) {
      Token operand = operands.get(i).getToken();
      NameChain other = operands.size() == 2 ? chainsByNode.get(operands.get(1 - i)) : null;
      boolean compares = other != null && Set.of("=", "==", "!=", "<>", "contains").contains(word);
      if (operand.getType() == TokenType.STRING_LITERAL && (compares || word.equals("is"))) {
        literals.add(new Literal(operand.getValue(), operand.getStartPosition() - 1, other));
      }
    }
  }

  private static boolean isChain(ASTNode node) {
    return switch (node.getToken().getType()) {
      case VARIABLE_OR_CONSTANT -> !node.getToken().getValue().matches("(?i)true|false");
      case STRUCTURE_SEPARATOR, ARRAY_INDEX -> true;
      default -> false;
    };
  }

  private static void addSteps(ASTNode node, List<NameChain.Step> steps) {
    Token token = node.getToken();
    switch (token.getType()) {
      case VARIABLE_OR_CONSTANT ->
          steps.add(new NameChain.Step(token.getValue(), token.getStartPosition() - 1, 0));
      case STRUCTURE_SEPARATOR -> node.getParameters().forEach(part -> addSteps(part, steps));
      case ARRAY_INDEX -> {
        addSteps(node.getParameters().get(0), steps);
        Token item = node.getParameters().get(1).getToken();
        NameChain.Step list = steps.remove(steps.size() - 1);
        if (item.getType() != TokenType.NUMBER_LITERAL
            || !item.getValue().matches("[1-9][0-9]{0,8}")
            || list.item() > 0) {
          throw ExpressionParser.at(
              item, "Give one item's number, counting from 1, as in " + list.name() + "[1].");
        }
        steps.add(new NameChain.Step(list.name(), list.start(), Integer.parseInt(item.getValue())));
      }
      default ->
          throw ExpressionParser.at(
              token, "Only names can stand around a dot or before a bracket.");
    }
  }

  /** The names that the expression reads, in the order of its text. */
  public List<NameChain> chains() {
    return Collections.unmodifiableList(chains);
  }

  public List<Literal> literals() {
    return Collections.unmodifiableList(literals);
  }

  /** Whether the result is the same in every scope. */
  public boolean isConstant() {
    return chains.isEmpty() && literals.isEmpty();
  }

  /** The number of levels of operators and functions. */
  public int depth() {
    return depth;
  }

  /**
   * Returns a value of one of the kinds that {@link Scope#read} does.
   *
   * @throws ExpressionException for a division by zero, or a value of the wrong kind
   */
  public @Nullable Object evaluate(Scope scope) {
    return Operands.unwrap(new Evaluator(text, chainsByNode, scope).evaluateSubtree(root));
  }

  /**
   * The text of a result. The items of a list are separated by bars, and no value gives an empty
   * string.
   */
  public static String text(@Nullable Object value) {
    if (value instanceof List<?> items) {
      return items.stream().map(Expression::text).collect(Collectors.joining(" | "));
    }
    return value instanceof BigDecimal number
        ? Decimals.text(number)
        : value == null || value.equals(Scope.PRESENT) ? "" : value.toString();
  }

  /** Text as an expression quotes it. */
  public static String quoted(String text) {
    return '"' + text.replace("\\", "\\\\").replace("\"", "\\\"") + '"';
  }

  /** A mistake that concerns the whole expression. */
  public ExpressionException mistake(String reason) {
    return new ExpressionException(reason, 0, text.length());
  }

  @Override
  public String toString() {
    return text;
  }
}
