package org.orrery.expression;

import com.ezylang.evalex.EvaluationException;
import com.ezylang.evalex.data.EvaluationValue;
import com.ezylang.evalex.parser.ASTNode;
import com.ezylang.evalex.parser.Token;
import java.math.BigDecimal;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * One evaluation of an expression. EvalEx does the arithmetic. This class adds three things: names
 * are read from a scope, an operator applies to each item of a list, and a missing value makes the
 * result missing, as in SQL.
 */
final class Evaluator extends com.ezylang.evalex.Expression {
  private final IdentityHashMap<ASTNode, NameChain> chains;
  private final Scope scope;

  Evaluator(String text, IdentityHashMap<ASTNode, NameChain> chains, Scope scope) {
    super(text, ExpressionParser.CONFIGURATION);
    this.chains = chains;
    this.scope = scope;
  }

  @Override
  public EvaluationValue evaluateSubtree(ASTNode node) {
    NameChain chain = chains.get(node);
    if (chain != null) {
      return Operands.wrap(scope.read(chain));
    }
    Token token = node.getToken();
    Operands check = new Operands(token);
    List<ASTNode> operands = node.getParameters();
    return switch (token.getType()) {
      case NUMBER_LITERAL -> Operands.wrap(new BigDecimal(token.getValue()));
      case STRING_LITERAL -> Operands.wrap(token.getValue());
      case VARIABLE_OR_CONSTANT -> Operands.wrap(Boolean.valueOf(token.getValue()));
      case FUNCTION -> call(check, operands);
      case PREFIX_OPERATOR -> prefix(check, evaluateSubtree(operands.get(0)));
      default -> {
        EvaluationValue left = evaluateSubtree(operands.get(0));
        yield token.getOperatorDefinition().isOperandLazy() && decides(token, left)
            ? left
            : infix(check, left, evaluateSubtree(operands.get(1)));
      }
    };
  }

  private EvaluationValue call(Operands check, List<ASTNode> arguments) {
    BuiltInFunction function = BuiltInFunction.of(check.token());
    return switch (function) {
      case IF ->
          evaluateSubtree(
              arguments.get(
                  Boolean.TRUE.equals(check.truth(evaluateSubtree(arguments.get(0)))) ? 1 : 2));
      case IS -> Operands.wrap(scope.is(check.text(evaluateSubtree(arguments.get(0)))));
      default -> function.apply(check, arguments.stream().map(this::evaluateSubtree).toList());
    };
  }

  private EvaluationValue prefix(Operands check, EvaluationValue value) {
    if (value.isArrayValue()) {
      return EvaluationValue.arrayValue(
          value.getArrayValue().stream().map(item -> prefix(check, item)).toList());
    }
    if (Operands.isNone(value)) {
      return EvaluationValue.NULL_VALUE;
    }
    return operate(
        check,
        Operands.wrap(
            check.token().getValue().equals("!") ? check.truth(value) : check.number(value)));
  }

  /** Whether one operand alone gives the result of an "and" or an "or". */
  private static boolean decides(Token token, EvaluationValue value) {
    boolean isOr = token.getValue().equals("||") || token.getValue().equalsIgnoreCase("or");
    return value.isBooleanValue() && value.getBooleanValue() == isOr;
  }

  private EvaluationValue infix(Operands check, EvaluationValue left, EvaluationValue right) {
    Token token = check.token();
    if (left.isArrayValue() || right.isArrayValue()) {
      return forEachItem(check, left, right);
    }
    if (token.getOperatorDefinition().isOperandLazy()) {
      boolean known =
          Stream.of(left, right).map(check::truth).filter(Objects::nonNull).count() == 2;
      return decides(token, left)
          ? left
          : known || decides(token, right) ? right : EvaluationValue.NULL_VALUE;
    }
    if (Operands.isNone(left) || Operands.isNone(right)) {
      return EvaluationValue.NULL_VALUE;
    }
    String operator = token.getValue();
    return switch (operator) {
      case "=", "==" -> Operands.wrap(Operands.equal(left, right));
      case "!=", "<>" -> Operands.wrap(!Operands.equal(left, right));
      case "<", "<=", ">", ">=" ->
          left.isStringValue() && right.isStringValue()
              ? operate(check, left, right)
              : onNumbers(check, left, right);
      default ->
          operator.equals("+") && (left.isStringValue() || right.isStringValue())
              ? check.bounded(Operands.wrap(check.text(left) + check.text(right)))
              : onNumbers(check, left, right);
    };
  }

  private EvaluationValue onNumbers(Operands check, EvaluationValue left, EvaluationValue right) {
    BigDecimal first = check.number(left);
    BigDecimal second = check.number(right);
    String operator = check.token().getValue();
    if (operator.equals("^")
        ? first.signum() == 0 && second.signum() < 0
        : second.signum() == 0 && "/%".contains(operator)) {
      throw check.mistake("Division by zero.");
    }
    boolean compares = operator.startsWith("<") || operator.startsWith(">");
    return compares
        ? operate(
            check,
            Operands.wrap(Decimals.withoutNoise(first)),
            Operands.wrap(Decimals.withoutNoise(second)))
        : operate(check, left, right);
  }

  private EvaluationValue forEachItem(Operands check, EvaluationValue left, EvaluationValue right) {
    int size = (left.isArrayValue() ? left : right).getArrayValue().size();
    if (right.isArrayValue() && right.getArrayValue().size() != size) {
      throw check.mistake(
          "The lists have " + size + " and " + right.getArrayValue().size() + " items.");
    }
    return EvaluationValue.arrayValue(
        IntStream.range(0, size)
            .mapToObj(i -> infix(check, item(left, i), item(right, i)))
            .toList());
  }

  private static EvaluationValue item(EvaluationValue value, int index) {
    return value.isArrayValue() ? value.getArrayValue().get(index) : value;
  }

  private EvaluationValue operate(Operands check, EvaluationValue... operands) {
    try {
      return check.bounded(
          check.token().getOperatorDefinition().evaluate(this, check.token(), operands));
    } catch (EvaluationException | ArithmeticException | NumberFormatException outOfRange) {
      throw check.mistake("'" + check.token().getValue() + "' has no result for these numbers.");
    }
  }
}
