package org.orrery.expression;

import com.ezylang.evalex.config.ExpressionConfiguration;
import com.ezylang.evalex.config.MapBasedFunctionDictionary;
import com.ezylang.evalex.data.EvaluationValue;
import com.ezylang.evalex.functions.AbstractFunction;
import com.ezylang.evalex.operators.booleans.InfixAndOperator;
import com.ezylang.evalex.operators.booleans.InfixOrOperator;
import com.ezylang.evalex.parser.ASTNode;
import com.ezylang.evalex.parser.ParseException;
import com.ezylang.evalex.parser.ShuntingYardConverter;
import com.ezylang.evalex.parser.Token;
import com.ezylang.evalex.parser.Token.TokenType;
import com.ezylang.evalex.parser.Tokenizer;
import java.time.ZoneOffset;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Parses with EvalEx, and words its mistakes for a designer. */
final class ExpressionParser {
  private static final int MAX_LENGTH = 2000;

  /**
   * EvalEx's own functions are left out, because some read the clock, draw random numbers or run
   * for ever.
   */
  static final ExpressionConfiguration CONFIGURATION = configuration();

  private static final Set<TokenType> OPERAND_STARTS =
      Set.of(
          TokenType.NUMBER_LITERAL,
          TokenType.STRING_LITERAL,
          TokenType.VARIABLE_OR_CONSTANT,
          TokenType.FUNCTION,
          TokenType.BRACE_OPEN,
          TokenType.PREFIX_OPERATOR);
  private static final Set<TokenType> OPERAND_ENDS =
      Set.of(
          TokenType.NUMBER_LITERAL,
          TokenType.STRING_LITERAL,
          TokenType.VARIABLE_OR_CONSTANT,
          TokenType.BRACE_CLOSE,
          TokenType.ARRAY_CLOSE);

  private ExpressionParser() {}

  /** Tells the parser that a name is a function. {@link Evaluator} calls the function itself. */
  private static final class Declared extends AbstractFunction {
    @Override
    public boolean hasVarArgs() {
      return true;
    }

    @Override
    public EvaluationValue evaluate(
        com.ezylang.evalex.Expression expression, Token token, EvaluationValue... arguments) {
      return BuiltInFunction.of(token).apply(new Operands(token), List.of(arguments));
    }
  }

  private static ExpressionConfiguration configuration() {
    MapBasedFunctionDictionary functions = new MapBasedFunctionDictionary();
    Declared declared = new Declared();
    BuiltInFunction.words().forEach(word -> functions.addFunction(word, declared));
    ExpressionConfiguration configuration =
        ExpressionConfiguration.builder()
            .functionDictionary(functions)
            .defaultConstants(Map.of())
            .mathContext(Decimals.PRECISION)
            .implicitMultiplicationAllowed(false)
            .singleQuoteStringLiteralsAllowed(true)
            .zoneId(ZoneOffset.UTC)
            .build();
    configuration.getOperatorDictionary().addOperator("and", new InfixAndOperator());
    configuration.getOperatorDictionary().addOperator("or", new InfixOrOperator());
    return configuration;
  }

  static ASTNode parse(String text) {
    if (text.isBlank() || text.length() > MAX_LENGTH) {
      throw new ExpressionException(
          text.isBlank()
              ? "The expression is empty."
              : "The expression is longer than " + MAX_LENGTH + " characters.",
          0,
          text.length());
    }
    try {
      List<Token> tokens = new Tokenizer(text, CONFIGURATION).parse();
      checkOrder(tokens);
      return new ShuntingYardConverter(text, tokens, CONFIGURATION).toAbstractSyntaxTree();
    } catch (ParseException mistake) {
      throw reworded(mistake, text);
    }
  }

  /**
   * Checks that operands and operators alternate and that brackets match. EvalEx accepts {@code 1 2
   * +}, and gives no place for a missing operand.
   */
  private static void checkOrder(List<Token> tokens) {
    Deque<Token> open = new ArrayDeque<>();
    Token previous = null;
    for (Token token : tokens) {
      TokenType type = token.getType();
      boolean afterOperand = previous != null && OPERAND_ENDS.contains(previous.getType());
      if (OPERAND_STARTS.contains(type) == afterOperand) {
        throw at(
            token,
            (afterOperand ? "An operator" : "A value")
                + " is missing before '"
                + token.getValue()
                + "'.");
      }
      if (type == TokenType.BRACE_OPEN || type == TokenType.ARRAY_OPEN) {
        open.push(previous != null && previous.getType() == TokenType.FUNCTION ? previous : token);
      } else if ((type == TokenType.BRACE_CLOSE || type == TokenType.ARRAY_CLOSE)
          && (open.pop().getType() == TokenType.ARRAY_OPEN) != (type == TokenType.ARRAY_CLOSE)) {
        throw at(token, "The brackets do not match.");
      } else if (type == TokenType.COMMA
          && (open.isEmpty() || open.getFirst().getType() != TokenType.FUNCTION)) {
        throw at(token, "A comma only separates a function's values. Write decimals with a point.");
      } else if (type == TokenType.NUMBER_LITERAL && Decimals.parse(token.getValue()) == null) {
        throw at(token, token.getValue() + " is not a decimal number that a game can hold.");
      }
      previous = token;
    }
    if (previous != null && !OPERAND_ENDS.contains(previous.getType())) {
      throw at(
          previous,
          previous.getValue().equals("%")
              ? "% gives a remainder. For 15% more, multiply by 1.15."
              : "Something must follow '" + previous.getValue() + "'.");
    }
  }

  private static ExpressionException reworded(ParseException mistake, String text) {
    String token = mistake.getTokenString();
    String message = String.valueOf(mistake.getMessage());
    int start = Math.max(0, Math.min(mistake.getStartPosition(), text.length()) - 1);
    if (message.startsWith("Closing brace") || message.startsWith("Closing array")) {
      return new ExpressionException(
          "A bracket is not closed.",
          Math.max(text.lastIndexOf('('), text.lastIndexOf('[')),
          text.length());
    }
    String reason =
        switch (message.replaceFirst(" '.*", "")) {
          case "Undefined function" ->
              "There is no function "
                  + token
                  + ". There are "
                  + String.join(", ", BuiltInFunction.words())
                  + ".";
          case "Undefined operator" ->
              token.matches("[“”„‘’]")
                  ? "Put text in straight quotes, as in \"undead\"."
                  : token.matches("[&|]")
                      ? "Write " + token + token + "."
                      : "'" + token + "' has no meaning here.";
          case "Unexpected token after infix operator" ->
              "A value is missing before '" + token + "'.";
          case "Missing operator" -> "An operator is missing before '" + token + "'.";
          case "Closing quote not found" -> "The quote is not closed.";
          case "Unexpected closing brace", "Unexpected closing array" ->
              "This bracket closes nothing.";
          case "Unknown escape character" -> "Write a backslash twice.";
          case "Misplaced structure operator", "Structure separator not allowed here" ->
              "A dot must follow a name.";
          default -> "'" + token + "' cannot be read here.";
        };
    return new ExpressionException(
        reason, start, Math.min(text.length(), start + Math.max(1, token.length())));
  }

  static ExpressionException at(Token token, String reason) {
    int start = token.getStartPosition() - 1;
    int quotes = token.getType() == TokenType.STRING_LITERAL ? 2 : 0;
    return new ExpressionException(reason, start, start + token.getValue().length() + quotes);
  }
}
