AWSTemplateFormatVersion: "2010-09-09"
Description: The Chain Game for Alexa, as a Lambda function and a DynamoDB table

Parameters:
  # `ask deploy` passes these six.
  SkillId:
    Type: String
    AllowedPattern: amzn1\.ask\.skill\..+
  LambdaRuntime:
    Type: String
    Default: python3.13
    AllowedValues: [python3.13]
  LambdaHandler:
    Type: String
    Default: lambda_function.lambda_handler
  CodeBucket:
    Type: String
  CodeKey:
    Type: String
  CodeVersion:
    Type: String
    Default: ""
    Description: The zip's version, if the bucket keeps versions

  Architecture:
    Type: String
    Default: x86_64
    AllowedValues: [x86_64, arm64]
    Description: The one that the zip was built for
  Deck:
    Type: String
    Default: ""
    Description: The path of your own cards, such as in a layer. A deck built into the zip needs none.
  Chains:
    Type: String
    Default: ""
    Description: The same, for your own chains

Conditions:
  HasCodeVersion: !Not [!Equals [!Ref CodeVersion, ""]]

Resources:
  Table:
    Type: AWS::DynamoDB::Table
    # Deleting the stack must not delete every family's games by accident.
    DeletionPolicy: RetainExceptOnCreate
    UpdateReplacePolicy: Retain
    Properties:
      BillingMode: PAY_PER_REQUEST
      AttributeDefinitions:
        - {AttributeName: pk, AttributeType: S}
        - {AttributeName: sk, AttributeType: S}
      KeySchema:
        - {AttributeName: pk, KeyType: HASH}
        - {AttributeName: sk, KeyType: RANGE}

  Logs:
    Type: AWS::Logs::LogGroup
    Properties:
      RetentionInDays: 30

  Role:
    Type: AWS::IAM::Role
    Properties:
      AssumeRolePolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Effect: Allow
            Principal: {Service: lambda.amazonaws.com}
            Action: sts:AssumeRole
      Policies:
        - PolicyName: play
          PolicyDocument:
            Version: "2012-10-17"
            Statement:
              - Effect: Allow
                Action:
                  - dynamodb:BatchGetItem
                  - dynamodb:ConditionCheckItem
                  - dynamodb:DeleteItem
                  - dynamodb:GetItem
                  - dynamodb:PutItem
                  - dynamodb:Query
                  - dynamodb:UpdateItem
                Resource: !GetAtt Table.Arn
              - Effect: Allow
                Action:
                  - logs:CreateLogStream
                  - logs:PutLogEvents
                Resource: !GetAtt Logs.Arn

  Function:
    Type: AWS::Lambda::Function
    Properties:
      Runtime: !Ref LambdaRuntime
      Handler: !Ref LambdaHandler
      Architectures: [!Ref Architecture]
      Code:
        S3Bucket: !Ref CodeBucket
        S3Key: !Ref CodeKey
        S3ObjectVersion: !If [HasCodeVersion, !Ref CodeVersion, !Ref AWS::NoValue]
      Role: !GetAtt Role.Arn
      MemorySize: 512 # for the share of a processor that comes with it
      Timeout: 8 # Alexa waits no longer
      LoggingConfig:
        LogGroup: !Ref Logs
      Environment:
        Variables:
          CHAIN_GAME_SKILL_ID: !Ref SkillId
          CHAIN_GAME_TABLE: !Ref Table
          CHAIN_GAME_DECK: !Ref Deck
          CHAIN_GAME_CHAINS: !Ref Chains
          CHAIN_GAME_TIME_ZONE: ask

  AlexaMayCall:
    Type: AWS::Lambda::Permission
    Properties:
      Action: lambda:InvokeFunction
      FunctionName: !GetAtt Function.Arn
      Principal: alexa-appkit.amazon.com
      EventSourceToken: !Ref SkillId

Outputs:
  SkillEndpoint:
    Description: The endpoint to give Alexa
    Value: !GetAtt Function.Arn
  TableName:
    Description: CHAIN_GAME_TABLE, for `chain-game rulings`
    Value: !Ref Table
  LogGroup:
    Value: !Ref Logs
