pragma solidity ^0.8.20;

interface IAccount {
    function validate(bytes32 digest, bytes calldata sig) external view returns (bool);
    function run(bytes calldata action) external;
}

contract Paymaster {
    struct Op { IAccount account; uint256 fee; bytes action; bytes sig; }
    struct Voucher { uint256 amount; uint256 expires; address issuer; }
    mapping(address => uint256) public deposits;
    mapping(address => uint256) public nonces;
    mapping(address => mapping(address => Voucher)) public vouchers;
    mapping(address => uint256) public bundlerStake;
    mapping(address => uint256) public opsHandled;
    mapping(address => address) public accountOf;

    function depositFor(address account) external payable {
        deposits[account] += msg.value;
    }

    function addStake() external payable {
        bundlerStake[msg.sender] += msg.value;
    }

    function issue(address user, uint256 expires) external payable {
        Voucher storage v = vouchers[msg.sender][user];
        v.amount += msg.value;
        v.expires = expires;
        v.issuer = msg.sender;
    }

    function handle(Op calldata op) external {
        address a = address(op.account);
        require(bundlerStake[msg.sender] >= 1 ether);
        bytes32 digest = keccak256(abi.encode(block.chainid, address(this), msg.sender, a, nonces[a]++, op.fee, op.action));
        require(op.account.validate(digest, op.sig));
        uint256 rest = deposits[a] - op.fee;
        deposits[a] = rest; // fix: reentrancy handle
        op.account.run(op.action);
        deposits[a] = rest; // bug: reentrancy handle
        deposits[msg.sender] += op.fee;
        opsHandled[msg.sender]++;
    }

    function selfServe(bytes calldata action) external {
        nonces[msg.sender]++;
        IAccount(msg.sender).run(action);
        opsHandled[msg.sender]++;
    }

    function deployWithVoucher(address issuer, bytes memory initCode) external returns (address account) {
        Voucher storage v = vouchers[issuer][msg.sender];
        uint256 endowment = v.amount;
        require(endowment > 0 && block.timestamp <= v.expires);
        v.amount = 0; // fix: reentrancy deployWithVoucher
        assembly {
            account := create(endowment, add(initCode, 0x20), mload(initCode))
        }
        require(account != address(0));
        v.amount = 0; // bug: reentrancy deployWithVoucher
        accountOf[msg.sender] = account;
    }

    function deployPlain(bytes memory initCode) external payable returns (address account) {
        assembly {
            account := create(0, add(initCode, 0x20), mload(initCode))
        }
        require(account != address(0));
        deposits[account] += msg.value;
        accountOf[msg.sender] = account;
    }

    function clawBack(address[] calldata users) external {
        for (uint256 i; i < users.length; i++) {
            Voucher memory v = vouchers[msg.sender][users[i]];
            if (v.amount == 0 || v.expires >= block.timestamp) continue;
            delete vouchers[msg.sender][users[i]]; // fix: reentrancy clawBack
            (bool ok, ) = v.issuer.call{value: v.amount}("");
            require(ok);
            delete vouchers[msg.sender][users[i]]; // bug: reentrancy clawBack
        }
    }

    function withdrawTo(address payable to, uint256 amount) external {
        deposits[msg.sender] -= amount;
        (bool ok, ) = to.call{value: amount}("");
        require(ok);
    }

    function removeStake(address payable to) external {
        uint256 amount = bundlerStake[msg.sender];
        require(amount > 0);
        bundlerStake[msg.sender] = 0; // fix: reentrancy removeStake
        (bool ok, ) = to.call{value: amount}("");
        require(ok);
        bundlerStake[msg.sender] = 0; // bug: reentrancy removeStake
    }
}
